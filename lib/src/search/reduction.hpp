// Solves by reduction: one outer row or column at a time. It always terminates, and is not optimal.
#pragma once

#include <tilebase/moves.hpp>
#include <vector>

#include "domain/problem.hpp"

namespace tilebase {

/// Tracks the remainder: the rectangle outside which every tile is in its goal cell.
class ReductionSolver {
 public:
  /// The remainder starts as the bounding box of the misplaced tiles, with a margin for the blank.
  explicit ReductionSolver(const Problem& start);

  [[nodiscard]] const Moves& get_moves() const { return moves_; }
  [[nodiscard]] Problem get_remainder() const;
  [[nodiscard]] bool is_solved() const;

  /// The move must stay within the remainder.
  void apply_move(Move move);
  /// Removes lines from the remainder, the farthest from the blank's goal first, up to and
  /// including one that needs moves. The remainder must not be solved.
  void fill_line();

 private:
  /// The remainder, rotated so that the line to fill is its top row.
  struct Frame {
    Cell corner;
    Move down;
    Move right;
    int width;

    [[nodiscard]] Cell at(int row, int col) const;
  };

  [[nodiscard]] int get_index(Cell cell) const { return cell.row * shape_.cols() + cell.col; }
  [[nodiscard]] bool is_free(Cell cell) const;
  [[nodiscard]] Frame choose_frame() const;
  /// Returns whether that took any move.
  bool fill_top_row(const Frame& frame);
  void fill_corner(const Frame& frame);
  void route_tile(Cell goal_cell, Cell to);
  void route_blank(Cell to);
  void route_blank_by_bfs(Cell to);

  Shape shape_;
  Cell blank_goal_;
  Cell blank_;
  Cell first_;  // The corners of the remainder.
  Cell last_;
  std::vector<Cell> goal_cells_;  // By cell.
  std::vector<Cell> cells_;       // By goal cell.
  std::vector<std::uint8_t> is_locked_;
  std::vector<std::pair<Cell, std::size_t>> queue_;
  Moves moves_;
};

}  // namespace tilebase
