// What the search algorithms require of a state space. A domain owns its heuristic, and never
// generates the successor that undoes the last move.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <tilebase/moves.hpp>

namespace tilebase {

template <typename T>
concept Domain = requires(T domain, const T::Node& node) {
  { T::kMaxSuccessors } -> std::convertible_to<std::size_t>;
  { domain.is_goal(node) } -> std::same_as<bool>;
  { T::get_move(node) } -> std::same_as<Move>;  // The move that generated it.
};

/// The counts of one call of DepthFirstDomain::expand().
struct Expansion {
  std::size_t generated;
  std::size_t within_bound;
};

/// For IDA*: GridDomain and PdbDomain, and in the multi-tile metric SlideDomain and
/// LineClassDomain.
template <typename T>
concept DepthFirstDomain =
    Domain<T> && std::copy_constructible<T> &&
    requires(T domain, const T::Node& node, std::span<const typename T::Node> batch,
             T::Node* children, int bound) {
      { T::kBatchSize } -> std::convertible_to<std::size_t>;
      { T::get_step_count(node) } -> std::same_as<int>;  // Of the blank, in get_move(node).
      { domain.get_initial_bound() } -> std::same_as<int>;
      // After an iteration: no solution is shorter than this, and longer than the last bound.
      { domain.get_next_bound() } -> std::same_as<int>;
      { domain.begin_iteration(bound) } -> std::same_as<typename T::Node>;  // Returns the root.
      // Writes the successors within the bound, in order. It may write every successor.
      { domain.expand(batch, children) } -> std::same_as<Expansion>;
      { node.parent } -> std::convertible_to<std::size_t>;  // An index into that batch.
      // Called around the subtree of a batch's first node, for a state that is updated in place.
      domain.enter(node);
      domain.leave(node);
    };

/// The direction of a graph search. The backward search starts at the goal.
enum Direction : std::uint8_t { kForward, kBackward };

constexpr Direction get_opposite(Direction direction) {
  return static_cast<Direction>(1 - direction);
}

/// The result of GraphDomain::mark_visited().
struct VisitResult {
  bool is_new;
  bool meets_opposite;
};

/// For BFS and A*: RankedDomain and TreeDomain, each with its own kind of closed list. All
/// functions that follow select() apply to the selected node or to its successors.
template <typename T>
concept GraphDomain = Domain<T> && requires(T domain, const T::Node& node, T::Node& child,
                                            Direction direction, bool (*visit)(typename T::Node)) {
  { domain.get_root(direction) } -> std::same_as<typename T::Node>;
  domain.select(node, direction);
  { domain.count_successors(node) } -> std::same_as<int>;
  // Stops and returns true when `visit` does.
  { domain.for_each_successor(node, visit) } -> std::same_as<bool>;
  { domain.get_path(node, direction) } -> std::same_as<Moves>;  // From the root of `direction`.

  // BFS: marks the state as visited by `direction` if neither direction has visited it.
  { domain.mark_visited(child, direction) } -> std::same_as<VisitResult>;
  { domain.get_visited_path(child, direction) } -> std::same_as<Moves>;

  // A*: returns false if the state was expanded before at no greater depth.
  { domain.close(node) } -> std::same_as<bool>;
  { domain.update_f_cost(node, child) } -> std::same_as<int>;  // f = g + h of `child`.
};

}  // namespace tilebase
