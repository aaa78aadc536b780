#pragma once

#include <algorithm>
#include <span>
#include <tilebase/grid.hpp>
#include <utility>
#include <vector>

#include "domain/cell.hpp"
#include "domain/tiles.hpp"

namespace tilebase {

/// A start and its goal. Each tile is relabeled with the index of its goal cell, which preserves
/// distances and makes the goal the identity permutation.
struct Problem {
  Shape shape;
  std::vector<int> goal_cells;  ///< by cell: the goal cell of the tile or blank in it
  int blank_goal = 0;

  [[nodiscard]] static Problem make(const Grid& start, const Grid& goal) {
    const Tiles cells_by_tile = Tiles(goal).inverse();
    Problem problem{start.shape(), start.tiles(), cells_by_tile.all()[0]};
    for (int& tile : problem.goal_cells) tile = cells_by_tile.all()[tile];
    return problem;
  }

  [[nodiscard]] int find_blank() const {
    return static_cast<int>(std::ranges::find(goal_cells, blank_goal) - goal_cells.begin());
  }

  /// Returns the problem with the start and the goal exchanged.
  [[nodiscard]] Problem get_inverse() const {
    Problem inverse{shape, goal_cells, find_blank()};
    for (int cell = 0; cell < shape.cells(); ++cell) inverse.goal_cells[goal_cells[cell]] = cell;
    return inverse;
  }

  /// Returns the problem that remains after `moves`, which must be legal.
  [[nodiscard]] Problem get_remainder(std::span<const Move> moves) const {
    Problem remainder = *this;
    for (int blank = find_blank(); const Move move : moves) {
      const int from = get_neighbor_index(shape, blank, move);
      std::swap(remainder.goal_cells[from], remainder.goal_cells[std::exchange(blank, from)]);
    }
    return remainder;
  }
};

}  // namespace tilebase
