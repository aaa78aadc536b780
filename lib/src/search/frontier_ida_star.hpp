#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "search/batched_ida_star.hpp"
#include "search/ida_star.hpp"

namespace tilebase {

/// A domain whose nodes are whole states, and so can be expanded again in a later iteration.
template <typename T>
concept FrontierDomain = DepthFirstDomain<T> && requires(T domain, const T::Node& node, int bound) {
  { node.depth } -> std::convertible_to<int>;
  // Whether an iteration with `bound` prunes the node, and whether it may prune a child.
  { domain.is_pruned(node, bound) } -> std::same_as<bool>;
  { domain.may_prune_child(node, bound) } -> std::same_as<bool>;
};

/// The IDA* iteration for SearchMode::distance, which may end at any shortest solution.
///
/// In plain IDA* the last iteration dominates the time. Here each iteration retains its nodes, and
/// the next resumes from the deepest of them first, which more than halves the work. No moves are
/// reported. An iteration that is too large to retain ends as subtrees, so it needs a `remainder`.
template <FrontierDomain SearchDomain>
class FrontierIdaStar final : public BoundedSearch {
 public:
  explicit FrontierIdaStar(SearchDomain domain) : domain_(std::move(domain)) {
    nodes_.reserve_back(kMaxRetainedNodes / 4);  // Growth would take a tenth of the time.
  }

  [[nodiscard]] int get_initial_bound() const override { return domain_.get_initial_bound(); }
  [[nodiscard]] int get_next_bound() const override { return domain_.get_next_bound(); }

  bool run_iteration(const Iteration& iteration, NodeCounter& counter) override {
    const Node root = domain_.begin_iteration(iteration.bound);
    const std::vector<std::uint32_t> order = sort_retained_by_depth();
    nodes_.set_size(retained_count_);
    if (retained_count_ == 0) nodes_.push_back(root);
    std::span remaining(order);
    std::size_t first_open = retained_count_;
    while (first_open < nodes_.size() || !remaining.empty()) {
      Expansion expansion{};
      std::size_t count = std::min(kBatchSize, nodes_.size() - first_open);
      if (count > 0) {
        Node* const children = nodes_.reserve_back(SearchDomain::kMaxSuccessors * count);
        const std::span<const Node> batch(&nodes_[first_open], count);
        if (std::ranges::any_of(batch, [&](const Node& node) { return domain_.is_goal(node); })) {
          iteration.add_solution({});
          return false;
        }
        expansion = domain_.expand(batch, children);
        nodes_.set_size(nodes_.size() + expansion.within_bound);
        first_open += count;
      }
      // A solution is most likely below the first nodes, so their batches are small and are
      // searched to the end. Later ones fill up the queue.
      const std::size_t reopened = order.size() - remaining.size();
      if (nodes_.size() - first_open < (reopened > order.size() / 2 ? kBatchSize / 2 : 1)) {
        expansion.generated += reopen_nodes(remaining, kBatchSize / 4 + reopened / 8);
      }
      const bool may_continue = counter.add_nodes(count, expansion.generated);
      if (!may_continue && counter.get_status() != SearchStatus::paused) return false;
      if (!may_continue || nodes_.size() > kMaxRetainedNodes) {
        static_cast<void>(
            counter.add_nodes(0, divide_remainder(first_open, remaining, *iteration.remainder)));
        return iteration.remainder->empty() && counter.check_limits();
      }
    }
    retained_count_ = nodes_.size();
    retained_bound_ = iteration.bound;
    return counter.check_limits();
  }

 private:
  using Node = SearchDomain::Node;

  static constexpr std::size_t kBatchSize = SearchDomain::kBatchSize;
  /// A larger iteration is not retained, so the next one resumes where this one did.
  static constexpr std::size_t kMaxRetainedNodes = 1 << 15;

  /// Returns the indexes of the retained nodes that may have a pruned child, deepest first, by a
  /// counting sort.
  [[nodiscard]] std::vector<std::uint32_t> sort_retained_by_depth() const {
    const auto get_key = [&](const Node& node) {
      return domain_.may_prune_child(node, retained_bound_) ? node.depth + 1 : 0;
    };
    std::vector<std::uint32_t> ends(retained_bound_ + 2);
    for (std::uint32_t i = 0; i < retained_count_; ++i) ++ends[get_key(nodes_[i])];
    std::partial_sum(ends.rbegin(), ends.rend(), ends.rbegin());
    std::vector<std::uint32_t> order(retained_count_);
    for (std::uint32_t i = 0; i < retained_count_; ++i) order[--ends[get_key(nodes_[i])]] = i;
    order.resize(ends[0]);
    return order;
  }

  /// Takes up to `max_count` retained nodes from `indexes`, and opens those of their children that
  /// `retained_bound_` pruned. Returns the number of nodes generated.
  std::size_t reopen_nodes(std::span<const std::uint32_t>& indexes, std::size_t max_count) {
    const std::size_t count = std::min({kBatchSize, max_count, indexes.size()});
    if (count == 0) return 0;
    std::array<Node, kBatchSize> batch;
    for (std::size_t i = 0; i < count; ++i) batch[i] = nodes_[indexes[i]];
    indexes = indexes.subspan(count);
    Node* const children = nodes_.reserve_back(SearchDomain::kMaxSuccessors * count);
    const Expansion expansion = domain_.expand({batch.data(), count}, children);
    std::size_t new_count = 0;
    for (const Node& child : std::span(children, expansion.within_bound)) {
      const bool is_new = domain_.is_pruned(child, retained_bound_);
      children[new_count] = child;
      new_count += is_new ? 1 : 0;
    }
    nodes_.set_size(nodes_.size() + new_count);
    return expansion.generated;
  }

  /// Makes subtrees of the open nodes, and of the new children of the retained nodes `indexes`.
  /// Returns the number of nodes generated.
  std::size_t divide_remainder(std::size_t first_open, std::span<const std::uint32_t> indexes,
                               Subtrees& subtrees) {
    constexpr std::size_t kRootsPerSubtree = 16 * kBatchSize;
    std::size_t generated = 0;
    while (!indexes.empty()) generated += reopen_nodes(indexes, kBatchSize);
    for (; first_open < nodes_.size(); first_open += kRootsPerSubtree) {
      const std::span<const Node> roots(&nodes_[first_open],
                                        std::min(kRootsPerSubtree, nodes_.size() - first_open));
      subtrees.push_back(
          std::make_unique<BatchedIdaStar<SearchDomain>>(domain_, roots, std::vector<Moves>{}));
    }
    return generated;
  }

  SearchDomain domain_;
  /// Every node within `retained_bound_`, and then a queue of this iteration's nodes.
  NodeBuffer<Node> nodes_;
  std::size_t retained_count_ = 0;
  int retained_bound_ = 0;
};

template <FrontierDomain SearchDomain>
std::unique_ptr<BoundedSearch> make_search_for_mode(const SearchDomain& domain, SearchMode mode) {
  if (mode == SearchMode::distance) return std::make_unique<FrontierIdaStar<SearchDomain>>(domain);
  return std::make_unique<BatchedIdaStar<SearchDomain>>(domain);
}

}  // namespace tilebase
