#include "heuristic/beam/scorer.hpp"

#include <utility>

namespace tilebase::beam {
namespace {

constexpr int kNearSide = 2 * kPairRadius + 1;

/// A Displacement always points to the goal cell.
Cell map_to_frame(Cell displacement, FeatureFrame frame, Move move) {
  return rotate_for_move(
      frame == FeatureFrame::board ? displacement : Cell{-displacement.row, -displacement.col},
      move);
}

}  // namespace

void Scorer::for_each_displacement(const auto& visit) const {
  for (int row = -shape_.rows(); row <= shape_.rows(); ++row) {
    for (int col = -shape_.cols(); col <= shape_.cols(); ++col) visit(Cell{row, col});
  }
}

Scorer::Scorer(Shape shape, int blank_goal, Weights weights)
    : shape_(shape),
      cells_(shape.cells()),
      blank_goal_(blank_goal),
      weights_(weights),
      stride_(2 * shape.cols() + 1),
      longest_(encode_displacement({shape.rows(), shape.cols()})),
      neighbors_(2 * cells_),
      near_(kNearCount * kNearCount),
      apart_(2 * longest_ + 1) {
  const auto narrow = [](int number) { return static_cast<std::int16_t>(number); };
  for_each_displacement([&](Cell displacement) {
    const auto near = [](int steps) {
      return std::clamp(steps, -kPairRadius, kPairRadius) + kPairRadius;
    };
    displacements_.push_back({get_displacement_features(displacement).score(weights),
                              narrow(displacement.row * shape.cols() + displacement.col),
                              {narrow(displacement.row == 0 ? displacement.col : kOutOfLine),
                               narrow(displacement.col == 0 ? displacement.row : kOutOfLine)},
                              narrow(get_cell_distance(displacement, {})),
                              narrow(near(displacement.row) * kNearSide + near(displacement.col)),
                              narrow(displacement == Cell{} ? 0 : 1)});
  });
  const Cell goal = get_cell(shape, blank_goal);
  for (int number = 0; number < cells_; ++number) {
    const Cell cell = get_cell(shape, number);
    const auto line = [&](int which, int lines, int before) {
      return Line{get_conflict_features(which == 0 || which == lines - 1).score(weights),
                  narrow(before)};
    };
    cell_weights_.push_back(
        {get_step_features(shape, cell, goal).score(weights),
         get_misplaced_features(shape, cell, goal).score(weights),
         {line(cell.row, shape.rows(), cell.col), line(cell.col, shape.cols(), cell.row)}});
  }
  for (const Move move : kMoves) {
    shifts_[std::to_underlying(move)] = encode_displacement(get_adjacent_cell({}, move));
    for (const FeatureFrame frame : {FeatureFrame::board, FeatureFrame::goal}) {
      add_neighbors(frame, move);
    }
  }
}

void Scorer::add_neighbors(FeatureFrame frame, Move move) {
  const int apart = static_cast<int>(apart_.size()) + longest_;
  for_each_displacement([&](Cell difference) {
    apart_.push_back(
        get_difference_features(frame, map_to_frame(difference, frame, move)).score(weights_));
  });
  std::array<std::uint16_t, 16> near_by_walls{};
  const int first = frame == FeatureFrame::board ? 0 : cells_;
  for (int index = 0; index < cells_; ++index) {
    Neighbor& side = neighbors_[first + index][std::to_underlying(move)];
    const int other = get_neighbor_index(shape_, index, move);
    if (other < 0 || (frame == FeatureFrame::goal && other == blank_goal_)) {
      side = {static_cast<std::uint16_t>(first + index), 0, longest_};
      continue;
    }
    const unsigned walls = get_wall_flags(shape_, get_cell(shape_, index), move);
    if (near_by_walls[walls] == 0) near_by_walls[walls] = add_near_table(frame, move, walls);
    side = {static_cast<std::uint16_t>(first + other), near_by_walls[walls], apart};
  }
}

std::uint16_t Scorer::add_near_table(FeatureFrame frame, Move move, unsigned walls) {
  const auto index = static_cast<std::uint16_t>(near_.size());
  std::array<Cell, kNearCount> displacements;
  for (int near = 0; near < kNearCount; ++near) {
    displacements[near] =
        map_to_frame({near / kNearSide - kPairRadius, near % kNearSide - kPairRadius}, frame, move);
  }
  for (const Cell own : displacements) {
    for (const Cell other : displacements) {
      near_.push_back(
          static_cast<std::int16_t>(get_pair_features(frame, {walls, own, other}).score(weights_)));
    }
  }
  return index;
}

std::vector<int> Scorer::get_blank_scores(const Displacement* board) const {
  const Disorder disorder = Disorder::measure(decode_board(board));
  const Cell goal_cell = get_cell(shape_, blank_goal_);
  std::vector<int> scores(cells_);
  for (int cell = 0; cell < cells_; ++cell) {
    scores[cell] =
        get_blank_features(shape_, get_cell(shape_, cell), goal_cell, disorder).score(weights_);
  }
  return scores;
}

std::vector<Displacement> Scorer::encode_board(const Problem& problem) const {
  std::vector<Displacement> board(2 * cells_);
  for (int cell = 0; cell < cells_; ++cell) {
    const int goal_cell = problem.goal_cells[cell];
    board[cell] = board[cells_ + goal_cell] =
        static_cast<Displacement>(encode_displacement(get_cell(shape_, goal_cell)) -
                                  encode_displacement(get_cell(shape_, cell)));
  }
  return board;
}

Problem Scorer::decode_board(const Displacement* board) const {
  Problem problem{shape_, std::vector<int>(cells_), blank_goal_};
  for (int cell = 0; cell < cells_; ++cell) problem.goal_cells[cell] = get_goal_cell(board, cell);
  return problem;
}

}  // namespace tilebase::beam
