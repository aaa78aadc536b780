#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "domain/walk.hpp"
#include "platform/simd_target.hpp"
#include "search/domain.hpp"
#include "search/limits.hpp"
#include "search/node_buffer.hpp"

namespace tilebase {

/// Breadth-first search. The bidirectional variant expands the smaller frontier; whole levels are
/// expanded, so the first meeting is a shortest path. An object keeps its buffers between runs.
template <GraphDomain SearchDomain>
class BreadthFirstSearch {
 public:
  /// The goal must be reachable and differ from the start. Returns nothing at a limit.
  std::optional<Moves> run(SearchDomain& domain, bool is_bidirectional, NodeCounter& counter) {
    for (const Direction direction : {kForward, kBackward}) {
      frontiers_[direction].set_size(0);
      frontiers_[direction].push_back(domain.get_root(direction));
    }
    std::optional<Moves> path;
    while (!path && counter.get_status() == SearchStatus::ok) {
      const bool is_backward =
          is_bidirectional && frontiers_[kBackward].size() < frontiers_[kForward].size();
      const Direction direction = is_backward ? kBackward : kForward;
      const auto meeting =
          run_on_simd_target([&] { return expand_level(domain, direction, counter); });
      if (meeting) path = join_paths(domain, *meeting, direction);
    }
    return path;
  }

 private:
  using Node = SearchDomain::Node;

  struct Meeting {
    Node parent;
    Node child;
  };

  std::optional<Meeting> expand_level(SearchDomain& domain, Direction direction,
                                      NodeCounter& counter) {
    // The inner loop keeps its counts and its output pointer in registers.
    constexpr std::size_t kChunkSize = 256;
    next_frontier_.set_size(0);
    for (std::span<const Node> remaining = frontiers_[direction].get_span(); !remaining.empty();) {
      const std::span<const Node> chunk = remaining.first(std::min(kChunkSize, remaining.size()));
      Node* const children =
          next_frontier_.reserve_back(SearchDomain::kMaxSuccessors * chunk.size());
      Node* end = children;
      // A third of the successors are duplicates, so a branch on that would be mispredicted.
      const auto visit = [&](Node child) {
        const VisitResult visit_result = domain.mark_visited(child, direction);
        *end = child;
        if (visit_result.meets_opposite) return true;
        end += static_cast<int>(visit_result.is_new);
        return false;
      };
      std::size_t generated = 0;
      for (const Node& node : chunk) {
        domain.select(node, direction);
        generated += domain.count_successors(node);
        if (!domain.for_each_successor(node, visit)) continue;
        static_cast<void>(counter.add_nodes(&node - chunk.data() + 1, generated));
        return Meeting{node, *end};
      }
      if (!counter.add_nodes(chunk.size(), generated)) return std::nullopt;
      next_frontier_.set_size(next_frontier_.size() + (end - children));
      remaining = remaining.subspan(chunk.size());
    }
    std::swap(frontiers_[direction], next_frontier_);
    return std::nullopt;
  }

  static Moves join_paths(SearchDomain& domain, const Meeting& meeting, Direction direction) {
    Moves path = domain.get_path(meeting.parent, direction);
    path.push_back(SearchDomain::get_move(meeting.child));
    path.append_range(invert_path(domain.get_visited_path(meeting.child, get_opposite(direction))));
    return direction == kForward ? path : invert_path(path);
  }

  std::array<NodeBuffer<Node>, 2> frontiers_;  // By direction.
  NodeBuffer<Node> next_frontier_;
};

}  // namespace tilebase
