// The heuristics that are a sum of one cost per tile: Manhattan distance and misplaced tiles.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <tilebase/heuristic.hpp>

#include "domain/nibbles.hpp"
#include "heuristic/heuristic_function.hpp"

namespace tilebase {

using TileCost = int (*)(Cell cell, Cell goal);

inline int get_manhattan_cost(Cell cell, Cell goal) { return get_cell_distance(cell, goal); }
inline int get_misplaced_cost(Cell cell, Cell goal) { return cell != goal ? 1 : 0; }
inline int get_zero_cost(Cell /*cell*/, Cell /*goal*/) { return 0; }

template <TileCost GetCost>
class TileCostHeuristic {
 public:
  struct Delta {
    int change;
  };

  explicit TileCostHeuristic(const Problem& problem) {
    for (int cell = 0; const int goal : problem.goal_cells) {
      if (goal != problem.blank_goal) {
        value_ += GetCost(get_cell(problem.shape, cell), get_cell(problem.shape, goal));
      }
      ++cell;
    }
  }

  [[nodiscard]] int get_value() const { return value_; }
  [[nodiscard]] static Delta get_delta(const GridState& /*state*/, const TileMove& tile_move) {
    return {GetCost(tile_move.to, tile_move.goal) - GetCost(tile_move.from, tile_move.goal)};
  }
  void apply(Delta delta) { value_ += delta.change; }
  void revert(Delta delta) { value_ -= delta.change; }

 private:
  int value_ = 0;
};

using ManhattanHeuristic = TileCostHeuristic<get_manhattan_cost>;
using MisplacedHeuristic = TileCostHeuristic<get_misplaced_cost>;
using ZeroHeuristic = TileCostHeuristic<get_zero_cost>;

inline int get_manhattan_distance(const Problem& problem) {
  return ManhattanHeuristic(problem).get_value();
}

/// The same costs, tabulated for packed boards of up to 12 cells and one goal.
class TileCostTable {
 public:
  [[nodiscard]] static constexpr bool supports(Heuristic::Kind kind) {
    return kind == Heuristic::Kind::manhattan || kind == Heuristic::Kind::misplaced;
  }

  TileCostTable() = default;
  TileCostTable(const Heuristic& options, Board goal) : cell_count_(goal.shape().cells()) {
    const bool is_manhattan = options.kind == Heuristic::Kind::manhattan;
    for (int sum = 0; sum <= kMaxSum; ++sum) weighted_sums_[sum] = options.weight.times(sum);
    for (int goal_cell = 0; goal_cell < cell_count_; ++goal_cell) {
      const int tile = goal[goal_cell];
      if (tile == 0 && !options.count_blank) continue;
      for (int cell = 0; cell < cell_count_; ++cell) {
        const Cell from = get_cell(goal.shape(), cell);
        const Cell to = get_cell(goal.shape(), goal_cell);
        costs_[tile][cell] =
            is_manhattan ? get_manhattan_cost(from, to) : get_misplaced_cost(from, to);
      }
    }
  }

  /// The unweighted value.
  [[nodiscard]] int get_sum(Nibbles cells) const {
    int sum = 0;
    for (int cell = 0; cell < cell_count_; ++cell) sum += costs_[nibbles::at(cells, cell)][cell];
    return sum;
  }
  /// The change in get_sum() when `tile` slides from the cell `from` to the cell `blank`.
  [[nodiscard]] int get_change(int tile, int from, int blank) const {
    return costs_[tile][blank] - costs_[tile][from] + costs_[0][from] - costs_[0][blank];
  }
  [[nodiscard]] int apply_weight(int sum) const { return weighted_sums_[sum]; }

 private:
  static constexpr int kMaxSum = 48;  // Manhattan distance on 2x6, with the blank.

  int cell_count_ = 0;
  std::array<std::uint16_t, kMaxSum + 1> weighted_sums_{};
  std::array<std::array<std::uint8_t, Shape::kMaxCells>, Shape::kMaxCells> costs_{};
};

}  // namespace tilebase
