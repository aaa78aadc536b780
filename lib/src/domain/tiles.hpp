// The tiles of a board of any size as plain numbers, to work on. Small boards allocate nothing.
#pragma once

#include <array>
#include <span>
#include <string>
#include <tilebase/error.hpp>
#include <tilebase/grid.hpp>
#include <vector>

namespace tilebase {

class Tiles {
 public:
  /// All zeros, for the caller to fill.
  explicit Tiles(Shape shape) : shape_(shape), many_(shape.fits_board() ? 0 : shape.cells()) {}
  explicit Tiles(const Grid& grid);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] std::span<int> all() {
    return many_.empty() ? std::span(few_).first(shape_.cells()) : many_;
  }
  [[nodiscard]] std::span<const int> all() const {
    return many_.empty() ? std::span(few_).first(shape_.cells()) : many_;
  }
  [[nodiscard]] int blank() const;
  /// For each tile, its cell.
  [[nodiscard]] Tiles inverse() const;

  /// The tiles must be a permutation.
  [[nodiscard]] Grid grid() const;

 private:
  Shape shape_;
  std::array<int, Shape::kMaxCells> few_{};
  std::vector<int> many_;
};

/// Non-throwing constructors: return false for invalid tiles.
bool try_board(Shape shape, std::span<const int> tiles, Board& board);
bool try_grid(Shape shape, std::span<const int> tiles, Grid& grid);
/// The cause of that failure, for an error message.
std::string describe_invalid_tiles(Shape shape, std::span<const int> tiles);
/// The error for a flat list whose length fits neither `given` nor a square.
InputError make_list_length_error(std::span<const int> tiles, std::optional<Shape> given);

}  // namespace tilebase
