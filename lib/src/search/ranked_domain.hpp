#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "domain/packed_board.hpp"
#include "heuristic/tile_cost.hpp"
#include "search/domain.hpp"
#include "search/incremental_rank.hpp"
#include "search/ranked_state_map.hpp"

namespace tilebase {

/// The GraphDomain for up to 12 cells. A node is a whole state, and the closed list is an array
/// indexed by the Cantor rank, which is updated with each move.
class RankedDomain {
 public:
  static constexpr std::size_t kMaxSuccessors = kMoves.size();

  struct Node {
    Nibbles cells;  ///< updated by update_f_cost() only, like `heuristic_sum`
    Nibbles digits;
    std::uint32_t rank;
    std::uint16_t depth;
    std::uint8_t blank_and_move;  ///< the blank's cell times 8, plus the last move or kNoMove
    std::uint8_t heuristic_sum;

    [[nodiscard]] int get_blank() const { return blank_and_move / 8; }
  };

  /// Starts a search. A* needs `heuristic`, which TileCostTable must support; BFS passes null.
  void reset(Board start, Board goal, const Heuristic* heuristic);

  [[nodiscard]] Node get_root(Direction direction) const { return roots_[direction]; }
  [[nodiscard]] bool is_goal(const Node& node) const {
    return node.cells == roots_[kBackward].cells;
  }
  [[nodiscard]] static Move get_move(const Node& node) {
    return static_cast<Move>(node.blank_and_move % 4);
  }

  static void select(const Node& /*node*/, Direction /*direction*/) {}
  [[nodiscard]] int count_successors(const Node& node) const {
    return successors_[node.blank_and_move].count;
  }

  [[nodiscard]] bool for_each_successor(const Node node, const auto& visit) const {
    const Successors& successors = successors_[node.blank_and_move];
    for (int i = 0, count = successors.count; i < count; ++i) {
      if (visit(get_child(node, successors.transitions[i]))) return true;
    }
    return false;
  }

  Moves get_path(Node node, Direction direction);
  Moves get_visited_path(const Node& child, Direction direction) {
    return get_path(child, direction);
  }

  VisitResult mark_visited(const Node& child, Direction direction) {
    ClosedEntry& entry = get_entry(child);
    const int label = entry.get_label();
    entry.assign_if(label < first_label_, {first_label_ + direction, get_move(child)});
    return {label < first_label_, label == first_label_ + get_opposite(direction)};
  }

  bool close(const Node& node) {
    ClosedEntry& entry = get_entry(node);
    // The labels of earlier searches wrap around to a huge depth.
    const auto closed_depth = static_cast<unsigned>(entry.get_label() - first_label_);
    if (std::cmp_less_equal(closed_depth, node.depth)) return false;
    max_label_ = std::max(max_label_, first_label_ + node.depth);
    entry = {first_label_ + node.depth, get_move(node)};
    return true;
  }

  int update_f_cost(const Node& parent, Node& child) const {
    const int from = child.get_blank();
    child.cells = slide(parent.cells, parent.get_blank(), from);
    child.heuristic_sum +=
        costs_.get_change(nibbles::at(parent.cells, from), from, parent.get_blank());
    return child.depth + costs_.apply_weight(child.heuristic_sum);
  }

 private:
  static constexpr int kNoMove = 4;
  static constexpr int kMaxSwaps = Shape::kMaxTableCells / 2 - 1;

  /// The last move, and a label: `first_label_` plus the direction for BFS, or plus the depth for
  /// A*. Each search takes labels above those of earlier searches, so the list needs no clearing.
  class ClosedEntry {
   public:
    static constexpr int kLabelCount = 1 << 14;

    ClosedEntry() = default;
    ClosedEntry(int label, Move move) : bits_(label << 2 | std::to_underlying(move)) {}

    [[nodiscard]] int get_label() const { return bits_ >> 2; }
    [[nodiscard]] Move get_move() const { return static_cast<Move>(bits_ & 3); }
    /// Branchless.
    void assign_if(bool condition, ClosedEntry other) {
      bits_ += (other.bits_ - bits_) * static_cast<int>(condition);
    }

   private:
    std::uint16_t bits_ = 0;
  };

  /// A vertical move is cols - 1 adjacent swaps in the tile order. A horizontal move makes as many
  /// no-op swaps, which is faster than an unpredictable branch.
  struct Transition {
    std::uint8_t blank_and_move = 0;
    std::uint8_t first_swap = kNoSwap;
    std::int16_t swap_step = 0;
  };
  struct Successors {
    int count = 0;
    std::array<Transition, kMaxSuccessors> transitions{};
  };

  ClosedEntry& get_entry(const Node& node) {
    return closed_list_[get_state_index(node.rank, node.get_blank(), cell_count_)];
  }

  [[nodiscard]] Node get_child(const Node& node, Transition transition) const {
    Node child = node;
    child.blank_and_move = transition.blank_and_move;
    ++child.depth;
#pragma GCC unroll 5
    for (int swap = 0; swap < kMaxSwaps; ++swap) {
      swap_adjacent_tiles(transition.first_swap + swap * transition.swap_step, child.digits,
                          child.rank);
      if (swap + 1 == swap_count_) break;
    }
    return child;
  }

  [[nodiscard]] Node make_root(Board board) const;
  [[nodiscard]] Transition get_transition(int cell, Move move) const;
  void set_shape(Shape shape);

  Shape shape_;
  int cell_count_ = 0;
  int swap_count_ = 0;
  std::array<Successors, std::size_t{8} * Shape::kMaxTableCells>
      successors_{};             // By `blank_and_move`.
  std::array<Node, 2> roots_{};  // By direction.
  TileCostTable costs_;
  RankedStateMap<ClosedEntry> closed_list_;
  int first_label_ = 0;
  int max_label_ = 0;
};

}  // namespace tilebase
