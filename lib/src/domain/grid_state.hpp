#pragma once

#include <span>
#include <utility>
#include <vector>

#include "domain/problem.hpp"

namespace tilebase {

/// The effect of a move on the tile that it moves.
struct TileMove {
  Cell from;
  Cell to;
  Cell goal;
};

/// A search state of any size, updated in place because a copy would cost O(cells) per node.
class GridState {
 public:
  /// The goal cell of the blank, which lies in no row and no column.
  static constexpr Cell kNoCell{-1, -1};

  explicit GridState(const Problem& problem)
      : shape_(problem.shape),
        blank_(get_cell(shape_, problem.find_blank())),
        blank_goal_(get_cell(shape_, problem.blank_goal)) {
    goal_cells_.reserve(problem.goal_cells.size());
    for (int cell = 0; const int goal : problem.goal_cells) {
      const bool is_tile = goal != problem.blank_goal;
      goal_cells_.push_back(is_tile ? get_cell(shape_, goal) : kNoCell);
      if (goal != cell++ && is_tile) ++misplaced_count_;
    }
  }

  [[nodiscard]] Shape get_shape() const { return shape_; }
  [[nodiscard]] Cell get_blank() const { return blank_; }
  [[nodiscard]] Cell get_blank_goal() const { return blank_goal_; }
  [[nodiscard]] bool is_goal() const { return misplaced_count_ == 0; }
  /// By cell, the goal cell of its tile.
  [[nodiscard]] std::span<const Cell> get_goal_cells() const { return goal_cells_; }
  /// `cell` must be on the board.
  [[nodiscard]] int get_index(Cell cell) const { return cell.row * shape_.cols() + cell.col; }

  [[nodiscard]] bool is_legal(Move move) const {
    return get_cell_index(shape_, get_adjacent_cell(blank_, move)) >= 0;
  }

  /// `move` must be legal.
  [[nodiscard]] TileMove get_tile_move(Move move) const {
    const Cell from = get_adjacent_cell(blank_, move);
    return {from, blank_, goal_cells_[get_index(from)]};
  }

  void apply(const TileMove& tile_move) {
    goal_cells_[get_index(tile_move.to)] = tile_move.goal;
    goal_cells_[get_index(tile_move.from)] = kNoCell;
    const int goal = get_index(tile_move.goal);
    misplaced_count_ += static_cast<int>(get_index(tile_move.from) == goal) -
                        static_cast<int>(get_index(tile_move.to) == goal);
    blank_ = tile_move.from;
  }

 private:
  Shape shape_;
  Cell blank_;
  Cell blank_goal_;
  std::vector<Cell> goal_cells_;
  int misplaced_count_ = 0;
};

}  // namespace tilebase
