#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "search/bounded_search.hpp"
#include "search/domain.hpp"
#include "search/node_buffer.hpp"

namespace tilebase {

/// The depth-first iteration of IDA*. With a batch size of 1 it is the textbook algorithm.
///
/// A PDB lookup is a cache miss, so a domain may expand several nodes of one depth together to
/// overlap the misses. Children keep the order of their parents, so solutions come in move order.
template <DepthFirstDomain SearchDomain>
class BatchedIdaStar final : public BoundedSearch {
 public:
  using Node = SearchDomain::Node;

  explicit BatchedIdaStar(SearchDomain domain) : domain_(std::move(domain)) {}

  /// A subtree: `roots` with their descendants. `prefixes` has the moves to each of their parents,
  /// or is empty if no moves are needed.
  BatchedIdaStar(SearchDomain domain, std::span<const Node> roots, std::vector<Moves> prefixes)
      : domain_(std::move(domain)), prefixes_(std::move(prefixes)), is_subtree_(true) {
    std::ranges::copy(roots, nodes_.reserve_back(roots.size()));
    nodes_.set_size(roots.size());
  }

  [[nodiscard]] int get_initial_bound() const override { return domain_.get_initial_bound(); }
  [[nodiscard]] int get_next_bound() const override { return domain_.get_next_bound(); }

  bool run_iteration(const Iteration& iteration, NodeCounter& counter) override {
    Level level = begin_search(iteration.bound);
    for (;;) {
      Node* const children =
          nodes_.reserve_back(SearchDomain::kMaxSuccessors * SearchDomain::kBatchSize);
      const std::span<const Node> batch(&nodes_[level.batch_begin], get_batch_size(level));
      std::size_t child_count = 0;
      if (std::ranges::any_of(batch, [&](const Node& node) { return domain_.is_goal(node); })) {
        report_solutions(level, iteration);
        if (!iteration.is_exhaustive) return false;
      } else {
        const Expansion expansion = domain_.expand(batch, children);
        child_count = expansion.within_bound;
        if (!counter.add_nodes(batch.size(), expansion.generated)) [[unlikely]] {
          if (counter.get_status() != SearchStatus::paused) return false;
          divide_remainder(level, child_count, *iteration.remainder);
          return iteration.remainder->empty() && counter.check_limits();
        }
      }
      if (child_count > 0) {
        stack_.push_back(level);
        level = {.batch_end = level.end,
                 .end = static_cast<std::uint32_t>(level.end + child_count)};
      } else if (!backtrack(level)) {
        return counter.check_limits();
      }
      nodes_.set_size(level.end);
      enter_next_batch(level);
    }
  }

 private:
  /// The children of one batch, as indexes into `nodes_`, and the batch among them being searched.
  struct Level {
    std::uint32_t batch_begin;
    std::uint32_t batch_end;
    std::uint32_t end;
  };

  static std::size_t get_batch_size(const Level& level) {
    return SearchDomain::kBatchSize == 1 ? 1 : level.batch_end - level.batch_begin;
  }

  Level begin_search(int bound) {
    stack_.set_size(0);
    if (!is_subtree_) {
      nodes_.set_size(0);
      nodes_.push_back(domain_.begin_iteration(bound));
      return {0, 1, 1};
    }
    stack_.push_back({});  // Stands for the parents of the roots.
    Level level{.end = static_cast<std::uint32_t>(nodes_.size())};
    enter_next_batch(level);
    return level;
  }

  void enter_next_batch(Level& level) {
    constexpr std::uint32_t kMaxSize = SearchDomain::kBatchSize;
    level.batch_begin = level.batch_end;
    // Two equal batches overlap more cache misses than a full one and a small one.
    const std::uint32_t left = level.end - level.batch_begin;
    level.batch_end +=
        kMaxSize > 1 && left < 2 * kMaxSize ? left >> (left > kMaxSize ? 1 : 0) : kMaxSize;
    domain_.enter(nodes_[level.batch_begin]);
  }

  /// Leaves batches until `level` has another one. Returns false at the root.
  bool backtrack(Level& level) {
    while (stack_.size() > 0) {
      domain_.leave(nodes_[level.batch_begin]);
      if (level.batch_end < level.end) return true;
      level = stack_[stack_.size() - 1];
      stack_.set_size(stack_.size() - 1);
    }
    return false;
  }

  /// A batch with a goal is not expanded. Above a batch size of 1 the heuristic must therefore be
  /// admissible, so that all nodes at the depth of a goal are goals.
  void report_solutions(const Level& level, const Iteration& iteration) {
    for (std::size_t goal = level.batch_begin; goal < level.batch_end; ++goal) {
      iteration.add_solution(get_path(goal));
      if (!iteration.is_exhaustive) return;
    }
  }

  /// `index` is that of a node whose ancestors are on the stack.
  [[nodiscard]] Moves get_path(std::size_t index) const {
    Moves moves;
    for (std::size_t depth = stack_.size(); depth-- > 0;) {
      const Node& node = nodes_[index];
      moves.insert(moves.end(), SearchDomain::get_step_count(node), SearchDomain::get_move(node));
      index = stack_[depth].batch_begin + node.parent;
    }
    std::ranges::reverse(moves);
    if (!prefixes_.empty()) moves.insert_range(moves.begin(), prefixes_[index]);
    return moves;
  }

  /// Makes a subtree of the children of the current batch, and one of the unvisited nodes of each
  /// level, from the deepest.
  [[gnu::noinline]] void divide_remainder(Level level, std::size_t child_count,
                                          Subtrees& subtrees) {
    std::span<const Node> roots(&nodes_[level.end], child_count);
    for (;;) {
      if (!roots.empty()) {
        std::vector<Moves> prefixes;
        for (std::size_t parent = level.batch_begin; parent < level.batch_end; ++parent) {
          prefixes.push_back(get_path(parent));
        }
        subtrees.push_back(std::make_unique<BatchedIdaStar>(
            domain_, roots, stack_.size() == 0 && is_subtree_ ? prefixes_ : std::move(prefixes)));
      }
      if (stack_.size() == 0) return;
      domain_.leave(nodes_[level.batch_begin]);
      roots = {&nodes_[level.batch_end], level.end - level.batch_end};
      level = stack_[stack_.size() - 1];
      stack_.set_size(stack_.size() - 1);
    }
  }

  SearchDomain domain_;
  std::vector<Moves> prefixes_;
  bool is_subtree_ = false;
  NodeBuffer<Node> nodes_;
  NodeBuffer<Level> stack_;  // The ancestors of the current level.
};

}  // namespace tilebase
