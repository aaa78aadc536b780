#include <algorithm>
#include <tilebase/grid.hpp>

#include "domain/limits.hpp"
#include "domain/walk.hpp"

namespace tilebase {

Grid::Grid(Shape shape, std::span<const int> tiles) {
  if (!try_grid(shape, tiles, *this)) throw InputError(describe_invalid_tiles(shape, tiles));
}

int Grid::blank() const {
  return large_.empty() ? board_.blank() : std::ranges::find(large_, 0) - large_.begin();
}

std::vector<int> Grid::tiles() const {
  const Tiles tiles(*this);
  return {tiles.all().begin(), tiles.all().end()};
}

Board Grid::refuse_board() const {
  require_board_size(shape_);
  return board_;
}

std::optional<Grid> Grid::moved(Move move) const {
  Grid next = *this;
  return replay(next, {&move, 1}) == 1 ? std::optional(std::move(next)) : std::nullopt;
}

}  // namespace tilebase
