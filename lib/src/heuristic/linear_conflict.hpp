#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "heuristic/tile_cost.hpp"

namespace tilebase {

/// Manhattan distance, plus two moves for each tile that must leave its goal row or column to let
/// others pass (Hansson, Mayer and Yung). A line is a row, or a column numbered after the rows.
class LinearConflictHeuristic {
 public:
  struct Delta {
    std::int16_t change;
    std::int16_t conflict_change;
    std::int32_t line;
  };

  explicit LinearConflictHeuristic(const Problem& problem)
      : conflict_counts_(problem.shape.rows() + problem.shape.cols()),
        tails_(std::max(problem.shape.rows(), problem.shape.cols())),
        value_(get_manhattan_distance(problem)) {
    const GridState state(problem);
    for (int line = 0; line < std::ssize(conflict_counts_); ++line) {
      conflict_counts_[line] = count_conflicts(state, line, -1, GridState::kNoCell);
      value_ += 2 * conflict_counts_[line];
    }
  }

  [[nodiscard]] int get_value() const { return value_; }

  [[nodiscard]] Delta get_delta(const GridState& state, const TileMove& tile_move) {
    const auto manhattan =
        static_cast<std::int16_t>(ManhattanHeuristic::get_delta(state, tile_move).change);
    // Conflicts change only in the goal line that the tile enters or leaves.
    const bool is_vertical = tile_move.from.col == tile_move.to.col;
    const int line =
        is_vertical ? tile_move.goal.row : state.get_shape().rows() + tile_move.goal.col;
    const bool enters = is_vertical ? tile_move.goal.row == tile_move.to.row
                                    : tile_move.goal.col == tile_move.to.col;
    const bool leaves = is_vertical ? tile_move.goal.row == tile_move.from.row
                                    : tile_move.goal.col == tile_move.from.col;
    if (!enters && (!leaves || conflict_counts_[line] == 0)) return {manhattan, 0, 0};
    const int change =
        count_conflicts(state, line, is_vertical ? tile_move.to.col : tile_move.to.row,
                        enters ? tile_move.goal : GridState::kNoCell) -
        conflict_counts_[line];
    return {static_cast<std::int16_t>(manhattan + 2 * change), static_cast<std::int16_t>(change),
            line};
  }

  void apply(Delta delta) {
    value_ += delta.change;
    conflict_counts_[delta.line] += delta.conflict_change;
  }
  void revert(Delta delta) {
    value_ -= delta.change;
    conflict_counts_[delta.line] -= delta.conflict_change;
  }

 private:
  /// Counts the tiles in their goal line, minus the longest increasing subsequence of their goal
  /// offsets, as if the tile at `changed_offset` had the goal cell `changed_goal`.
  int count_conflicts(const GridState& state, int line, int changed_offset, Cell changed_goal) {
    const Shape shape = state.get_shape();
    const bool is_row = line < shape.rows();
    const int coordinate = is_row ? line : line - shape.rows();
    const int stride = is_row ? 1 : shape.cols();
    const int length = is_row ? shape.cols() : shape.rows();
    const Cell* const goals = &state.get_goal_cells()[is_row ? line * shape.cols() : coordinate];
    int conflict_count = 0;
    int longest = 0;
    for (int offset = 0; offset < length; ++offset) {
      const Cell goal = *(offset == changed_offset ? &changed_goal : &goals[offset * stride]);
      if ((is_row ? goal.row : goal.col) != coordinate) continue;
      const int goal_offset = is_row ? goal.col : goal.row;
      int index = longest;
      while (index > 0 && tails_[index - 1] > goal_offset) --index;
      tails_[index] = goal_offset;
      ++(index == longest ? longest : conflict_count);
    }
    return conflict_count;
  }

  std::vector<int> conflict_counts_;  // By line.
  std::vector<int> tails_;  // The minimum last offset of an increasing subsequence of each length.
  int value_;
};

}  // namespace tilebase
