#include <algorithm>
#include <ranges>
#include <tilebase/error.hpp>
#include <tilebase/goal.hpp>

#include "domain/cell.hpp"
#include "domain/tiles.hpp"

namespace tilebase {
namespace {

void fill_spiral(Shape shape, std::span<int> tiles) {
  constexpr std::array kClockwise{Move::right, Move::down, Move::left, Move::up};
  Cell cell;
  std::size_t turns = 0;
  for (int tile = 1; tile < shape.cells(); ++tile) {
    tiles[get_cell_index(shape, cell)] = tile;
    const int ahead = get_cell_index(shape, get_adjacent_cell(cell, kClockwise[turns % 4]));
    if (ahead < 0 || tiles[ahead] != 0) ++turns;
    cell = get_adjacent_cell(cell, kClockwise[turns % 4]);
  }
}

}  // namespace

std::optional<Shape> Goal::shape() const {
  const Grid* const given = std::get_if<Grid>(&goal_);
  return given != nullptr ? std::optional(given->shape()) : std::nullopt;
}

Grid Goal::grid(Shape shape) const {
  if (const Grid* const given = std::get_if<Grid>(&goal_)) {
    if (given->shape() == shape) return *given;
    throw InputError("the goal is " + given->shape().to_string() + ", not " + shape.to_string());
  }
  Tiles goal(shape);
  const std::span<int> tiles = goal.all();
  switch (std::get<Name>(goal_)) {
    case Name::last: std::ranges::copy(std::views::iota(1, shape.cells()), tiles.begin()); break;
    case Name::first: std::ranges::copy(std::views::iota(0, shape.cells()), tiles.begin()); break;
    case Name::snail: fill_spiral(shape, tiles); break;
  }
  return goal.grid();
}

}  // namespace tilebase
