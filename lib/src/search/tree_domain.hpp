#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <tilebase/error.hpp>
#include <utility>
#include <vector>

#include "heuristic/heuristic_function.hpp"
#include "search/domain.hpp"
#include "search/fingerprint_map.hpp"

namespace tilebase {

/// The GraphDomain for any size and heuristic. A node is four bytes, its parent and its move, and
/// one GridState walks the search tree to each selected node, so memory does not grow with the
/// board size. The closed list is a hash map of fingerprints.
template <HeuristicFunction Function>
class TreeDomain {
 public:
  static constexpr std::size_t kMaxSuccessors = kMoves.size();

  /// The index of the parent among the selected nodes, times 4, plus the move.
  using Node = std::uint32_t;

  /// For A*.
  TreeDomain(const Problem& problem, Function heuristic) {
    trees_.emplace_back(problem, std::move(heuristic));
  }
  /// For BFS.
  explicit TreeDomain(Problem problem) {
    trees_.reserve(2);
    for (const Direction direction : {kForward, kBackward}) {
      trees_.emplace_back(problem, Function(problem));
      closed_list_[trees_[direction].fingerprint] = encode_visit(kRoot, direction);
      std::ranges::sort(problem.goal_cells);  // The goal is the identity permutation.
    }
  }

  [[nodiscard]] static Node get_root(Direction /*direction*/) { return kRoot; }
  [[nodiscard]] bool is_goal(Node /*node*/) const { return tree_->state.is_goal(); }
  [[nodiscard]] static Move get_move(Node node) { return static_cast<Move>(node % 4); }

  void select(Node node, Direction direction) {
    tree_ = &trees_[direction];
    if (node != kRoot) tree_->walk_to(tree_->add_node(node));
    successor_moves_ = 0;
    for (const Move move : kMoves) {
      if (tree_->state.is_legal(move) && (node == kRoot || opposite(move) != get_move(node))) {
        successor_moves_ |= 1U << std::to_underlying(move);
      }
    }
  }

  [[nodiscard]] int count_successors(Node /*node*/) const {
    return std::popcount(successor_moves_);
  }

  [[nodiscard]] bool for_each_successor(Node /*node*/, const auto& visit) const {
    for (unsigned moves = successor_moves_; moves != 0; moves &= moves - 1) {
      if (visit(tree_->index * 4 + std::countr_zero(moves))) return true;
    }
    return false;
  }

  [[nodiscard]] Moves get_path(Node node, Direction direction) const {
    Moves path;
    for (; node != kRoot; node = trees_[direction].nodes[node / 4]) path.push_back(get_move(node));
    std::ranges::reverse(path);
    return path;
  }

  VisitResult mark_visited(Node child, Direction direction) {
    std::uint32_t& entry = get_child_entry(child);
    if (entry != 0) return {false, (entry - 1) % 2 != direction};
    entry = encode_visit(child, direction);
    return {true, false};
  }

  Moves get_visited_path(Node child, Direction direction) {
    return get_path((get_child_entry(child) - 1) / 2, direction);
  }

  bool close(Node /*node*/) {
    std::uint32_t& depth_plus_one = closed_list_[tree_->fingerprint];
    if (depth_plus_one - 1 <= tree_->depth) return false;
    depth_plus_one = tree_->depth + 1;
    return true;
  }

  int update_f_cost(Node /*parent*/, Node child) {
    const TileMove tile_move = tree_->state.get_tile_move(get_move(child));
    return static_cast<int>(tree_->depth) + 1 + tree_->heuristic.get_value() +
           tree_->heuristic.get_delta(tree_->state, tile_move).change;
  }

 private:
  static constexpr Node kRoot = 0;
  static constexpr std::uint32_t kMaxNodes = (1 << 29) - 1;  // encode_visit() needs 3 more bits.

  /// The selected nodes of one direction, and the state of the last.
  struct Tree {
    GridState state;
    Function heuristic;
    Fingerprint fingerprint;
    std::deque<Node> nodes{kRoot, kRoot};  // The root has index 1, so no other node equals kRoot.
    std::uint32_t index = 1;
    std::uint32_t depth = 0;
    Moves descent;

    Tree(const Problem& problem, Function function)
        : state(problem), heuristic(std::move(function)) {
      for (int cell = 0; const int goal : problem.goal_cells) {
        if (goal != problem.blank_goal) fingerprint.move_tile(goal, cell - goal);
        ++cell;
      }
    }

    std::uint32_t add_node(Node node) {
      if (nodes.size() == kMaxNodes) {
        throw InputError("a search can expand at most " + format_count(kMaxNodes, "node"));
      }
      nodes.push_back(node);
      return nodes.size() - 1;
    }

    [[nodiscard]] Fingerprint get_fingerprint_after(const TileMove& tile_move) const {
      Fingerprint after = fingerprint;
      after.move_tile(state.get_index(tile_move.goal),
                      state.get_index(tile_move.to) - state.get_index(tile_move.from));
      return after;
    }

    void apply(Move move) {
      const TileMove tile_move = state.get_tile_move(move);
      heuristic.apply(heuristic.get_delta(state, tile_move));
      fingerprint = get_fingerprint_after(tile_move);
      state.apply(tile_move);
    }

    /// A parent precedes its children, so the greater of two indexes is never the ancestor.
    void walk_to(std::uint32_t target) {
      for (std::uint32_t ancestor = target; ancestor != index;) {
        if (ancestor > index) {
          descent.push_back(get_move(nodes[ancestor]));
          ancestor = nodes[ancestor] / 4;
        } else {
          apply(opposite(get_move(nodes[index])));
          index = nodes[index] / 4;
          --depth;
        }
      }
      for (; !descent.empty(); descent.pop_back(), ++depth) apply(descent.back());
      index = target;
    }
  };

  static std::uint32_t encode_visit(Node node, Direction direction) {
    return 2 * node + direction + 1;
  }

  std::uint32_t& get_child_entry(Node child) {
    return closed_list_[tree_->get_fingerprint_after(tree_->state.get_tile_move(get_move(child)))];
  }

  std::vector<Tree> trees_;  // By direction.
  Tree* tree_ = nullptr;     // Of the selected node.
  unsigned successor_moves_ = 0;
  FingerprintMap closed_list_;
};

}  // namespace tilebase
