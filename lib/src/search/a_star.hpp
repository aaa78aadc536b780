#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "platform/simd_target.hpp"
#include "search/domain.hpp"
#include "search/limits.hpp"

namespace tilebase {

/// A priority queue with a stack for each cost. The newest node wins a tie, which favors the
/// deepest and saves most of the last f-layer.
template <typename Node>
class BucketQueue {
 public:
  void clear() {
    while (!order_.empty()) release_cheapest();
  }

  void push(int cost, const Node& node) {
    // A successor's cost is near the minimum, so a linear scan from there is short.
    std::size_t index = order_.size();
    while (index > 0 && order_[index - 1].cost < cost) --index;
    if (index == 0 || order_[index - 1].cost != cost) insert_bucket(index++, cost);
    stacks_[order_[index - 1].stack].push_back(node);
  }

  /// The queue must not be empty.
  Node pop() {
    while (stacks_[order_.back().stack].empty()) release_cheapest();
    std::vector<Node>& stack = stacks_[order_.back().stack];
    const Node node = stack.back();
    stack.pop_back();
    return node;
  }

 private:
  struct Bucket {
    int cost;
    unsigned stack;
  };

  [[gnu::noinline]] void insert_bucket(std::size_t index, int cost) {
    if (free_stacks_.empty()) {
      free_stacks_.push_back(stacks_.size());
      stacks_.emplace_back();
    }
    order_.insert(order_.begin() + index, {cost, free_stacks_.back()});
    free_stacks_.pop_back();
  }

  [[gnu::noinline]] void release_cheapest() {
    stacks_[order_.back().stack].clear();
    free_stacks_.push_back(order_.back().stack);
    order_.pop_back();
  }

  std::vector<Bucket> order_;  // By descending cost. Weighted costs are too sparse for an array.
  std::vector<std::vector<Node>> stacks_;
  std::vector<unsigned> free_stacks_;
};

/// A*, with reopening for inconsistent heuristics. Duplicates are detected when a node is popped,
/// because many never are. An object keeps its buffers between runs.
template <GraphDomain SearchDomain>
class AStar {
 public:
  /// The goal must be reachable. Returns nothing at a limit.
  std::optional<Moves> run(SearchDomain& domain, NodeCounter& counter) {
    const auto goal = run_on_simd_target([&] { return find_goal(domain, counter); });
    return goal ? std::optional(domain.get_path(*goal, kForward)) : std::nullopt;
  }

 private:
  using Node = SearchDomain::Node;

  std::optional<Node> find_goal(SearchDomain& domain, NodeCounter& counter) {
    open_list_.clear();
    for (Node node = domain.get_root(kForward);; node = open_list_.pop()) {
      domain.select(node, kForward);
      if (!domain.close(node)) continue;
      if (domain.is_goal(node)) return node;
      if (!counter.add_nodes(1, domain.count_successors(node))) return std::nullopt;
      const auto open = [&](Node child) {
        const int cost = domain.update_f_cost(node, child);
        open_list_.push(cost, child);
        return false;
      };
      static_cast<void>(domain.for_each_successor(node, open));
    }
  }

  BucketQueue<Node> open_list_;
};

}  // namespace tilebase
