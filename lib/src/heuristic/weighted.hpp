#pragma once

#include <algorithm>
#include <tilebase/heuristic.hpp>
#include <utility>

#include "heuristic/tile_cost.hpp"

namespace tilebase {

/// Applies Heuristic::weight and Heuristic::count_blank, which can make `Base` inadmissible.
template <HeuristicFunction Base, TileCost GetBlankCost = get_manhattan_cost>
class WeightedHeuristic {
 public:
  struct Delta {
    int change;
    Base::Delta base;
  };

  WeightedHeuristic(Base base, const Heuristic& options, const Problem& problem)
      : base_(std::move(base)),
        options_(options),
        blank_goal_(get_cell(problem.shape, problem.blank_goal)),
        value_(evaluate(base_.get_value(), get_cell(problem.shape, problem.find_blank()))) {}

  [[nodiscard]] int get_value() const { return value_; }

  [[nodiscard]] Delta get_delta(const GridState& state, const TileMove& tile_move) {
    const auto base = base_.get_delta(state, tile_move);
    return {evaluate(base_.get_value() + base.change, tile_move.from) - value_, base};
  }

  void apply(const Delta& delta) {
    value_ += delta.change;
    base_.apply(delta.base);
  }
  void revert(const Delta& delta) {
    value_ -= delta.change;
    base_.revert(delta.base);
  }

 private:
  /// Leaves room to add a depth without overflow.
  static constexpr int kMaxValue = 1 << 30;

  [[nodiscard]] int evaluate(int base_value, Cell blank) const {
    if (options_.count_blank) base_value += GetBlankCost(blank, blank_goal_);
    if (options_.weight == Weight{}) return base_value;
    return std::min(options_.weight.times(base_value), kMaxValue);
  }

  Base base_;
  Heuristic options_;
  Cell blank_goal_;
  int value_;
};

}  // namespace tilebase
