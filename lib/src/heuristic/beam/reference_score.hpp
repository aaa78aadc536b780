// The score of a whole board, feature by feature. train_beam learns from it, and the tests compare
// the incremental Scorer with it.
#pragma once

#include "domain/problem.hpp"
#include "heuristic/beam/features.hpp"

namespace tilebase::beam {

/// `contents` is a permutation of the cells, and the index `blank` is skipped.
void for_each_pair_feature(Shape shape, FeatureFrame frame, const std::vector<int>& contents,
                           int blank, const auto& add) {
  for (int index = 0; index < shape.cells(); ++index) {
    for (const Move move : {Move::down, Move::right}) {
      const int other = get_neighbor_index(shape, index, move);
      if (other < 0 || index == blank || other == blank) continue;
      const auto displacement = [&](int from) {
        return rotate_for_move(get_cell(shape, contents[from]) - get_cell(shape, from), move);
      };
      add(get_pair_features(frame, {get_wall_flags(shape, get_cell(shape, index), move),
                                    displacement(index), displacement(other)}),
          1);
      add(get_difference_features(frame, displacement(other) - displacement(index)), 1);
    }
  }
}

/// The linear conflicts of the tile in `cell` with the tiles after it in the direction of `move`.
inline int count_conflicts_after(const Problem& problem, int cell, Move move) {
  const auto turn = [&](int number) {
    return rotate_for_move(get_cell(problem.shape, number), move);
  };
  const Cell goal_cell = turn(problem.goal_cells[cell]);
  int count = 0;
  for (int other = cell; goal_cell.col == turn(cell).col && other >= 0;
       other = get_neighbor_index(problem.shape, other, move)) {
    const int its = problem.goal_cells[other];
    count +=
        its != problem.blank_goal && turn(its).col == goal_cell.col && turn(its).row < goal_cell.row
            ? 1
            : 0;
  }
  return count;
}

/// Calls add(features, multiplier).
void for_each_feature(const Problem& problem, Disorder disorder, const auto& add) {
  const Shape shape = problem.shape;
  const Cell goal = get_cell(shape, problem.blank_goal);
  std::vector<int> cells(shape.cells());
  for (int number = 0; number < shape.cells(); ++number) {
    cells[problem.goal_cells[number]] = number;
    const Cell cell = get_cell(shape, number);
    const Cell goal_cell = get_cell(shape, problem.goal_cells[number]);
    if (goal_cell == goal) {
      add(get_blank_features(shape, cell, goal, disorder), 1);
      continue;
    }
    add(get_displacement_features(goal_cell - cell), 1);
    for (const Cell end : {cell, goal_cell}) {
      add(get_step_features(shape, end, goal), get_cell_distance(cell, goal_cell));
    }
    add(get_misplaced_features(shape, cell, goal), cell == goal_cell ? 0 : 1);
    for (const Move move : {Move::down, Move::right}) {
      add(get_conflict_features(get_wall_flags(shape, cell, move) >= Pair::kLeft),
          count_conflicts_after(problem, number, move));
    }
  }
  for_each_pair_feature(shape, FeatureFrame::board, problem.goal_cells, cells[problem.blank_goal],
                        add);
  for_each_pair_feature(shape, FeatureFrame::goal, cells, problem.blank_goal, add);
}

}  // namespace tilebase::beam
