// The features for one size and goal as small tables, so that a move is scored by a few lookups.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "domain/problem.hpp"
#include "heuristic/beam/features.hpp"

namespace tilebase::beam {

/// A displacement encoded linearly as one number. A board is the displacement of each tile by its
/// cell, and then again by its goal cell.
using Displacement = std::int16_t;

class Scorer {
 public:
  /// For up to 10,000 cells. `weights` must outlive this.
  Scorer(Shape shape, int blank_goal, Weights weights);

  [[nodiscard]] std::vector<Displacement> encode_board(const Problem& problem) const;
  [[nodiscard]] Problem decode_board(const Displacement* board) const;

  /// The blank's next cell, or the same cell for an illegal move.
  [[nodiscard]] int get_next_blank(int blank, Move move) const {
    return neighbors_[blank][std::to_underlying(move)].other;
  }
  /// The change in the moved tile's displacement.
  [[nodiscard]] int shift(Move move) const { return shifts_[std::to_underlying(move)]; }
  [[nodiscard]] int get_goal_cell(const Displacement* board, int cell) const {
    return cell + get_info(board[cell]).cells;
  }

  void apply_move(Displacement* board, int blank, Move move) const {
    const int from = get_next_blank(blank, move);
    board[blank] = board[cells_ + get_goal_cell(board, from)] =
        static_cast<Displacement>(board[from] + shift(move));
    board[from] = board[cells_ + blank_goal_] -= static_cast<Displacement>(shift(move));
  }

  /// The score of the blank in each cell, on boards that are like this one.
  [[nodiscard]] std::vector<int> get_blank_scores(const Displacement* board) const;
  /// What apply_move() would add to the rest of the score.
  [[nodiscard]] int get_score_change(const Displacement* board, int blank, Move move) const {
    const int toward = std::to_underlying(move);
    const int from = get_next_blank(blank, move);
    const int before = board[from];
    const int after = before + shift(move);
    const int goal_cell = from + get_info(before).cells;
    int sum = score_tile(after, blank, goal_cell) - score_tile(before, from, goal_cell);
    for (const int turn : {1, 2, 3}) {
      sum += score_pair(after, neighbors_[blank][toward ^ turn], board) -
             score_pair(before, neighbors_[from][toward ^ turn ^ 3], board);
    }
    for (const Neighbor& side : neighbors_[cells_ + goal_cell]) {
      sum += score_pair(after, side, board) - score_pair(before, side, board);
    }
    const int axis = move == Move::left || move == Move::right ? 1 : 0;
    if (get_info(after).in_line[axis] != kOutOfLine) {
      sum += score_conflicts(board, blank, after, axis);
    }
    if (get_info(before).in_line[axis] != kOutOfLine) {
      sum -= score_conflicts(board, from, before, axis);
    }
    return sum;
  }

  /// Prefetches the cells that get_score_change() reads around the blank.
  [[gnu::always_inline]] void prefetch_cells(const Displacement* board, int blank) const {
    for (const Neighbor& side : neighbors_[blank]) prefetch_neighbors(board, side.other);
  }
  /// The same around the goal cells of the movable tiles, for which it reads those cells.
  [[gnu::always_inline]] void prefetch_goal_cells(const Displacement* board, int blank) const {
    for (const Neighbor& side : neighbors_[blank]) {
      prefetch_neighbors(board, cells_ + get_goal_cell(board, side.other));
    }
  }

 private:
  static constexpr int kOutOfLine = INT16_MAX;
  static constexpr int kNearCount = (2 * kPairRadius + 1) * (2 * kPairRadius + 1);

  struct DisplacementInfo {
    std::int32_t score;
    std::int16_t cells;  // The goal cell index minus the cell index.
    std::array<std::int16_t, 2>
        in_line;  // The displacement within its goal row, and within its goal column.
    std::int16_t steps;
    std::int16_t near;  // Its index among the displacements clamped to kPairRadius.
    std::int16_t is_misplaced;
  };
  struct Line {
    std::int32_t conflict;
    std::int16_t before;  // The cells that it has before this one.
  };
  struct CellWeights {
    std::int32_t step;
    std::int32_t misplaced;
    std::array<Line, 2> lines;
  };
  /// An adjacent cell and the offsets of its tables. At a wall, those tables are all zeros.
  struct Neighbor {
    std::uint16_t other;
    std::uint16_t near;
    std::int32_t apart;
  };

  [[nodiscard]] const DisplacementInfo& get_info(int displacement) const {
    return displacements_[longest_ + displacement];
  }

  [[gnu::always_inline]] void prefetch_neighbors(const Displacement* board, int index) const {
    for (const Neighbor& side : neighbors_[index]) __builtin_prefetch(board + side.other);
  }

  [[nodiscard]] int score_tile(int displacement, int cell, int goal_cell) const {
    const DisplacementInfo& own = get_info(displacement);
    return own.score + own.steps * (cell_weights_[cell].step + cell_weights_[goal_cell].step) +
           own.is_misplaced * cell_weights_[cell].misplaced;
  }

  [[nodiscard]] int score_pair(int displacement, const Neighbor& side,
                               const Displacement* board) const {
    const int other = board[side.other];
    return near_[side.near + get_info(displacement).near * kNearCount + get_info(other).near] +
           apart_[side.apart + other - displacement];
  }

  /// With the other tiles of the row (axis 0) or the column, for a tile that belongs in it.
  [[nodiscard]] int score_conflicts(const Displacement* board, int cell, int displacement,
                                    int axis) const {
    const Line line = cell_weights_[cell].lines[axis];
    const int stride = axis == 0 ? 1 : shape_.cols();
    const int length = axis == 0 ? shape_.cols() : shape_.rows();
    const int own = get_info(displacement).in_line[axis];
    int count = 0;
    for (int offset = -line.before; offset < length - line.before; ++offset) {
      const int other = get_info(board[cell + offset * stride]).in_line[axis];
      count += static_cast<int>(other != kOutOfLine) &
               static_cast<int>(offset * (offset + other - own) < 0);
    }
    return count * line.conflict;
  }

  [[nodiscard]] int encode_displacement(Cell displacement) const {
    return displacement.row * stride_ + displacement.col;
  }
  void for_each_displacement(const auto& visit) const;
  void add_neighbors(FeatureFrame frame, Move move);
  [[nodiscard]] std::uint16_t add_near_table(FeatureFrame frame, Move move, unsigned walls);

  Shape shape_;
  int cells_;
  int blank_goal_;
  Weights weights_;
  int stride_;
  int longest_;  // The maximum encoded displacement or difference.
  std::array<int, 4> shifts_{};
  std::vector<DisplacementInfo> displacements_;
  std::vector<CellWeights> cell_weights_;
  std::vector<std::array<Neighbor, 4>> neighbors_;  // As a board is laid out.
  std::vector<std::int16_t> near_;
  std::vector<std::int32_t> apart_;
};

}  // namespace tilebase::beam
