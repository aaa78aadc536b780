#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "heuristic/heuristic_function.hpp"
#include "search/domain.hpp"

namespace tilebase {

/// The DepthFirstDomain for any size and heuristic. It updates one GridState in place.
template <HeuristicFunction Function>
class GridDomain {
 public:
  static constexpr std::size_t kBatchSize = 1;
  static constexpr std::size_t kMaxSuccessors = kMoves.size();

  struct Node {
    Function::Delta delta;
    std::int8_t move;                         ///< -1 at the root
    static constexpr std::size_t parent = 0;  // NOLINT(readability-identifier-naming)
  };

  GridDomain(const Problem& problem, Function heuristic, MoveOrder order = {})
      : state_(problem),
        heuristic_(std::move(heuristic)),
        order_(order),
        initial_bound_(heuristic_.get_value()) {}

  [[nodiscard]] int get_initial_bound() const { return initial_bound_; }
  [[nodiscard]] int get_next_bound() const { return bound_ + 1 + static_cast<int>(min_excess_); }
  [[nodiscard]] bool is_goal(const Node& /*node*/) const { return state_.is_goal(); }
  [[nodiscard]] static Move get_move(const Node& node) { return static_cast<Move>(node.move); }

  [[nodiscard]] static int get_step_count(const Node& /*node*/) { return 1; }

  Node begin_iteration(int bound) {
    bound_ = bound;
    slack_ = bound - initial_bound_;
    min_excess_ = UINT32_MAX;
    return {{}, -1};
  }

  Expansion expand(std::span<const Node> batch, Node* children) {
    const int last_move = batch.front().move;
    Expansion counts{};
    for (const Move move : order_.moves()) {
      if (!state_.is_legal(move) || static_cast<int>(opposite(move)) == last_move) continue;
      const auto delta = heuristic_.get_delta(state_, state_.get_tile_move(move));
      children[counts.within_bound] = {delta, static_cast<std::int8_t>(move)};
      // f minus the bound, minus 1. Within the bound it is negative, and so huge as unsigned.
      const int excess = delta.change - slack_;
      min_excess_ = std::min(min_excess_, static_cast<std::uint32_t>(excess));
      counts.within_bound += excess < 0 ? 1 : 0;
      ++counts.generated;
    }
    return counts;
  }

  void enter(const Node& node) {
    state_.apply(state_.get_tile_move(get_move(node)));
    heuristic_.apply(node.delta);
    slack_ -= 1 + node.delta.change;
  }

  void leave(const Node& node) {
    state_.apply(state_.get_tile_move(opposite(get_move(node))));
    heuristic_.revert(node.delta);
    slack_ += 1 + node.delta.change;
  }

 private:
  GridState state_;
  Function heuristic_;
  MoveOrder order_;
  int initial_bound_;
  int bound_ = 0;
  int slack_ = 0;  // The bound minus f of the current state.
  std::uint32_t min_excess_ = 0;
};

}  // namespace tilebase
