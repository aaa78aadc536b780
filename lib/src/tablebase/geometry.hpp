// The index of a tablebase: how the boards of one size map to its tables.
//
// Relabeling tiles preserves distances, so only the cell of the goal's blank matters. A symmetry
// maps that cell into the top left quadrant, and each cell there has a table. A table has an entry
// for each row of the blank and each reachable order of the tiles, at half the order's Cantor rank.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <tilebase/metric.hpp>
#include <tilebase/shape.hpp>

#include "domain/cantor.hpp"
#include "domain/symmetry.hpp"

namespace tilebase {

class Geometry {
 public:
  /// The entries that differ only in the order of this many last tiles make one block.
  static constexpr int kBlockTiles = 8;
  static constexpr std::size_t kMaxBlockSize = cantor::factorial(kBlockTiles) / 2;

  /// `shape` must have a table.
  constexpr explicit Geometry(Shape shape, Metric metric = Metric::single_tile)
      : shape_(shape),
        metric_(metric),
        width_(get_stored_width(shape, metric)),
        rows_(shape.cells() / width_) {}

  /// The size of the query's boards. The stored board, rows() by width(), may be its transpose.
  [[nodiscard]] constexpr Shape shape() const { return shape_; }
  [[nodiscard]] constexpr Metric metric() const { return metric_; }
  [[nodiscard]] constexpr Shape stored() const { return {rows_, width_}; }
  [[nodiscard]] constexpr int rows() const { return rows_; }
  [[nodiscard]] constexpr int width() const { return width_; }
  [[nodiscard]] constexpr int cells() const { return shape_.cells(); }
  [[nodiscard]] constexpr int tiles() const { return cells() - 1; }
  [[nodiscard]] constexpr int number(Cell cell) const { return cell.row * width_ + cell.col; }

  [[nodiscard]] constexpr int tables() const {
    return get_table({(rows_ - 1) / 2, (width_ - 1) / 2}) + 1;
  }
  /// The table for a goal whose blank has been brought to `cell`.
  [[nodiscard]] constexpr int get_table(Cell cell) const {
    return square() ? cell.row + cell.col : cell.row * half_width() + cell.col;
  }
  [[nodiscard]] constexpr Cell get_table_goal(int table) const {
    return square() ? Cell{table / 2, (table + 1) / 2}
                    : Cell{table / half_width(), table % half_width()};
  }

  [[nodiscard]] constexpr int block_tiles() const { return std::min(tiles(), kBlockTiles); }
  [[nodiscard]] constexpr std::size_t block_size() const {
    return cantor::factorial(block_tiles()) / 2;
  }
  [[nodiscard]] constexpr std::size_t blocks_per_row() const {
    return cantor::factorial(tiles()) / 2 / block_size();
  }
  [[nodiscard]] constexpr std::size_t get_first_block(int table, int row) const {
    return (table * rows_ + row) * blocks_per_row();
  }
  [[nodiscard]] constexpr std::size_t blocks() const { return get_first_block(tables(), 0); }

  /// The parity of the inversions of every order that can reach `goal` with the blank in `row`.
  [[nodiscard]] constexpr int get_order_parity(Cell goal, int row) const {
    return (row + goal.row) * (width_ - 1) % 2;
  }
  /// The parity of every distance to `goal` with the blank at the left end of `row`.
  [[nodiscard]] static constexpr int get_distance_parity(Cell goal, int row) {
    return (row + goal.row + goal.col) % 2;
  }

  /// Where a cell of the user's board lies on the stored one, before any symmetry.
  [[nodiscard]] constexpr Cell orient(int cell) const {
    return orient_cell(shape_, stored(), cell);
  }
  /// Maps a goal's blank to the cell of its table, which on a square is not below the diagonal.
  [[nodiscard]] constexpr Symmetry get_symmetry(int goal_blank) const {
    Symmetry symmetry = get_canonical_symmetry(stored(), orient(goal_blank));
    const Cell flipped = symmetry.apply(stored(), orient(goal_blank));
    symmetry.transpose = square() && flipped.row > flipped.col;
    return symmetry;
  }
  /// Where a cell of the user's board lies in the table for a goal with this blank.
  [[nodiscard]] constexpr Cell map_cell(int goal_blank, int cell) const {
    return get_symmetry(goal_blank).apply(stored(), orient(cell));
  }
  [[nodiscard]] constexpr bool square() const { return rows_ == width_; }

 private:
  /// An entry encodes a whole row in one byte, which limits the width.
  static constexpr int get_stored_width(Shape shape, Metric metric) {
    const int max_width = metric == Metric::multi_tile ? 3 : 4;
    const int longer = std::max(shape.rows(), shape.cols());
    return longer <= max_width ? longer : shape.cells() / longer;
  }
  [[nodiscard]] constexpr int half_width() const { return (width_ + 1) / 2; }

  Shape shape_;
  Metric metric_;
  int width_;
  int rows_;
};

/// Which distance of an entry a query wants: the blank's column, then the flags below.
using Reading = std::uint8_t;
inline constexpr Reading kOddRow = 4;  ///< Geometry::get_distance_parity() is 1
inline constexpr Reading kUnreachable = 8;
inline constexpr std::size_t kReadings = 16;

constexpr Reading get_reading(Cell goal, Cell blank) {
  return static_cast<Reading>(blank.col + kOddRow * Geometry::get_distance_parity(goal, blank.row));
}

}  // namespace tilebase
