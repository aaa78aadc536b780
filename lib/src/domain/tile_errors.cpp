// Explains why a list of numbers is not a valid board.
#include <algorithm>
#include <cmath>
#include <utility>

#include "domain/tiles.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

std::string get_tile_name(std::ptrdiff_t tile) {
  return tile == 0 ? "the blank" : std::to_string(tile);
}

/// The first tile that is out of range, or else the repeated and the missing one.
std::string describe_defects(Shape shape, std::span<const int> tiles) {
  const int cell_count = shape.cells();
  const bool has_blank = std::ranges::contains(tiles, 0) || std::ranges::contains(tiles, -1);
  std::vector<int> counts(cell_count);
  for (const int tile : tiles) {
    if (tile < -1 || tile > cell_count || (tile == cell_count && has_blank)) {
      return format_text("there is no tile {} on a {} board: its tiles are 1 to {}", tile,
                         shape.to_string(), cell_count - 1);
    }
    ++counts[tile == -1 || tile == cell_count ? 0 : tile];
  }
  const auto repeated = std::ranges::max_element(counts);
  const auto missing = std::ranges::find(counts, 0);
  std::string text;
  if (*repeated > 1) {
    text = format_text("{}{} appears {}", repeated == counts.begin() ? "" : "tile ",
                       get_tile_name(repeated - counts.begin()),
                       *repeated == 2 ? "twice" : format_count(*repeated, "time"));
  }
  if (missing == counts.end()) return text;
  if (*repeated > 1) text += " and ";
  if (*repeated <= 1 && missing != counts.begin()) text += "tile ";
  return text + get_tile_name(missing - counts.begin()) + " is missing";
}

Shape get_nearest_square(std::size_t tile_count) {
  const auto side = static_cast<std::size_t>(std::max(std::lround(std::sqrt(tile_count)), 3L));
  return Shape::of_rows(side, side);
}

std::string describe_length(std::size_t tile_count, Shape shape) {
  return format_text("found {} where a {} board has {}", format_count(tile_count, "tile"),
                     shape.to_string(), format_number(shape.cells()));
}

std::vector<Shape> list_shapes(std::size_t cell_count) {
  std::vector<Shape> shapes;
  for (int rows = 2; rows <= Shape::kMaxSide && cell_count <= INT32_MAX; ++rows) {
    const auto cols = static_cast<int>(cell_count / rows);
    if (cell_count % rows == 0 && Shape::exists(rows, cols)) shapes.emplace_back(rows, cols);
  }
  return shapes;
}

MessageTemplate suggest_shapes(std::span<const Shape> shapes) {
  constexpr std::size_t kMaxListed = 6;
  if (shapes.empty()) return {};
  std::string list;
  for (const Shape shape : shapes.first(shapes.size() <= kMaxListed ? shapes.size() : 0)) {
    list += (list.empty() ? "" : " or ") + shape.to_string();
  }
  return "for another size, give " + OptionRef{OptionRef::Name::size, list};
}

}  // namespace

std::string describe_invalid_tiles(Shape shape, std::span<const int> tiles) {
  if (std::ssize(tiles) == shape.cells()) return describe_defects(shape, tiles);
  return make_list_length_error(tiles, shape).cause();
}

InputError make_list_length_error(std::span<const int> tiles, std::optional<Shape> given) {
  const Shape shape = given ? *given : get_nearest_square(tiles.size());
  std::string cause = describe_length(tiles.size(), shape);
  if (std::abs(std::ssize(tiles) - shape.cells()) == 1) {
    cause += ": " + describe_defects(shape, tiles);
  }
  const std::vector<Shape> shapes = given ? std::vector<Shape>() : list_shapes(tiles.size());
  Grid grid;
  const bool fits_shapes = !shapes.empty() && try_grid(shapes.front(), tiles, grid);
  return InputError(cause, fits_shapes ? suggest_shapes(shapes) : "");
}

Shape Shape::of_list(std::size_t tiles, std::optional<Shape> given) {
  const Shape shape = given ? *given : get_nearest_square(tiles);
  if (std::cmp_equal(tiles, shape.cells())) return shape;
  throw InputError(describe_length(tiles, shape), given ? "" : suggest_shapes(list_shapes(tiles)));
}

Shape Shape::of_list(std::span<const int> tiles, std::optional<Shape> given) {
  const Shape shape = given ? *given : get_nearest_square(tiles.size());
  if (std::ssize(tiles) == shape.cells()) return shape;
  throw make_list_length_error(tiles, given);
}

}  // namespace tilebase
