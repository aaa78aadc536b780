#pragma once

#include <cstdint>

#include "domain/metric.hpp"
#include "heuristic/crossings.hpp"
#include "search/domain.hpp"

namespace tilebase {

/// The DepthFirstDomain for the multi-tile metric on any size. It updates one GridState in place.
class SlideDomain {
 public:
  static constexpr std::size_t kBatchSize = 1;
  static constexpr std::size_t kMaxSuccessors = 2 * Shape::kMaxSide;

  struct Node {
    Move direction;
    std::int16_t length;                      ///< 0 at the root
    static constexpr std::size_t parent = 0;  // NOLINT(readability-identifier-naming)
  };

  SlideDomain(const Problem& problem, MoveOrder order)
      : state_(problem),
        heuristic_(problem),
        order_(order),
        initial_bound_(heuristic_.get_value()) {}

  [[nodiscard]] int get_initial_bound() const { return initial_bound_; }
  [[nodiscard]] int get_next_bound() const { return bound_ + 1; }
  [[nodiscard]] bool is_goal(const Node& /*node*/) const { return state_.is_goal(); }
  [[nodiscard]] static Move get_move(const Node& node) { return node.direction; }
  [[nodiscard]] static int get_step_count(const Node& node) { return node.length; }

  Node begin_iteration(int bound) {
    bound_ = remaining_ = bound;
    return {};
  }

  Expansion expand(std::span<const Node> batch, Node* children) {
    const Node last = batch.front();
    Expansion counts{};
    for (const Move direction : order_.moves()) {
      const bool vertical = is_vertical(direction);
      if (last.length > 0 && vertical == is_vertical(last.direction)) continue;
      const int next_axis_bound = heuristic_.get_axis_bound(!vertical);
      Node child{direction, 0};
      while (state_.is_legal(direction)) {
        apply_steps(direction, 1);
        ++child.length;
        children[counts.within_bound] = child;
        const int value =
            CrossingHeuristic::combine_bounds(next_axis_bound, heuristic_.get_axis_bound(vertical));
        counts.within_bound += value < remaining_ ? 1 : 0;
      }
      counts.generated += child.length;
      apply_steps(opposite(direction), child.length);
    }
    return counts;
  }

  void enter(const Node& node) {
    apply_steps(node.direction, node.length);
    --remaining_;
  }

  void leave(const Node& node) {
    apply_steps(opposite(node.direction), node.length);
    ++remaining_;
  }

 private:
  void apply_steps(Move direction, int count) {
    for (; count > 0; --count) {
      const TileMove move = state_.get_tile_move(direction);
      heuristic_.apply(move);
      state_.apply(move);
    }
  }

  GridState state_;
  CrossingHeuristic heuristic_;
  MoveOrder order_;
  int initial_bound_;
  int bound_ = 0;
  int remaining_ = 0;  // The bound minus the depth of the current state.
};

}  // namespace tilebase
