#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <vector>

#include "domain/grid_state.hpp"

namespace tilebase {

/// An admissible heuristic for the multi-tile metric that needs no table.
///
/// A vertical move takes at most one tile across each boundary between two rows. So the boundary
/// that the most tiles must cross bounds the number of vertical moves, and likewise for columns.
/// The axes of an optimal solution alternate.
class CrossingHeuristic {
 public:
  explicit CrossingHeuristic(const Problem& problem)
      : counts_{std::vector<int>(problem.shape.cols()), std::vector<int>(problem.shape.rows())} {
    for (int index = 0; const int goal_index : problem.goal_cells) {
      const Cell cell = get_cell(problem.shape, index++);
      const Cell goal = get_cell(problem.shape, goal_index);
      if (goal_index == problem.blank_goal) continue;
      // The differences, for the prefix sums below.
      ++counts_[0][std::min(cell.col, goal.col)];
      --counts_[0][std::max(cell.col, goal.col)];
      ++counts_[1][std::min(cell.row, goal.row)];
      --counts_[1][std::max(cell.row, goal.row)];
    }
    for (std::vector<int>& counts : counts_) {
      std::partial_sum(counts.begin(), counts.end(), counts.begin());
    }
  }

  /// A lower bound on the number of vertical or of horizontal moves.
  [[nodiscard]] int get_axis_bound(bool is_vertical) const {
    return std::ranges::max(counts_[is_vertical ? 1 : 0]);
  }

  /// A lower bound on the length, from those for the axis of the first move and for the other.
  [[nodiscard]] static int combine_bounds(int first_axis, int second_axis) {
    return std::max(2 * first_axis - 1, 2 * second_axis);
  }

  [[nodiscard]] int get_value() const {
    return std::min(combine_bounds(get_axis_bound(true), get_axis_bound(false)),
                    combine_bounds(get_axis_bound(false), get_axis_bound(true)));
  }

  void apply(const TileMove& move) {
    const bool is_vertical = move.from.col == move.to.col;
    const int boundary =
        is_vertical ? std::min(move.from.row, move.to.row) : std::min(move.from.col, move.to.col);
    counts_[is_vertical ? 1 : 0][boundary] +=
        get_cell_distance(move.to, move.goal) - get_cell_distance(move.from, move.goal);
  }

 private:
  /// By axis, and then by the column or row before the boundary: the tiles that must cross it.
  std::array<std::vector<int>, 2> counts_;
};

}  // namespace tilebase
