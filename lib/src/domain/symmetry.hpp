// The symmetries of a board. Tablebases and PDBs store only goals whose blank is in the top left
// quadrant, and map every other goal to one of those. The file formats depend on these choices.
#pragma once

#include <optional>

#include "domain/cell.hpp"

namespace tilebase {

/// Applied in the order of the members. Only a square can be transposed.
struct Symmetry {
  bool flip_rows = false;
  bool flip_cols = false;
  bool transpose = false;

  [[nodiscard]] constexpr Cell apply(Shape shape, Cell cell) const {
    if (flip_rows) cell.row = shape.rows() - 1 - cell.row;
    if (flip_cols) cell.col = shape.cols() - 1 - cell.col;
    return transpose ? Cell{cell.col, cell.row} : cell;
  }

  friend constexpr bool operator==(Symmetry, Symmetry) = default;
};

/// Returns the cell with this index in `shape`, in the coordinates of `stored`, which is `shape`
/// or its transpose.
constexpr Cell orient_cell(Shape shape, Shape stored, int index) {
  const Cell cell = get_cell(shape, index);
  return shape == stored ? cell : Cell{cell.col, cell.row};
}

/// The fewest flips that map `blank` into the top left quadrant.
constexpr Symmetry get_canonical_symmetry(Shape shape, Cell blank) {
  return {.flip_rows = 2 * blank.row >= shape.rows(), .flip_cols = 2 * blank.col >= shape.cols()};
}

/// Another symmetry that maps `blank` into that quadrant, if there is one.
constexpr std::optional<Symmetry> find_second_symmetry(Shape shape, Cell blank) {
  Symmetry symmetry = get_canonical_symmetry(shape, blank);
  if (shape.rows() == shape.cols()) {
    symmetry.transpose = true;
  } else if (2 * blank.col + 1 == shape.cols()) {
    symmetry.flip_cols = true;
  } else if (2 * blank.row + 1 == shape.rows()) {
    symmetry.flip_rows = true;
  } else {
    return std::nullopt;
  }
  return symmetry;
}

}  // namespace tilebase
