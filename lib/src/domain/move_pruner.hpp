// Duplicate pruning with a finite-state machine (Taylor and Korf, 1993).
//
// A move sequence is redundant if another one has the same effect, stays within the same rows and
// columns, and is shorter or else earlier in the move order. The first shortest solution in that
// order contains no redundant sequence, so a search for it may prune them all.
#pragma once

#include <array>
#include <cstdint>
#include <tilebase/moves.hpp>
#include <vector>

namespace tilebase {

/// Moves are given by their index in the move order. The caller must exclude illegal moves.
class MovePruner {
 public:
  /// The index of a state, above a bit for each move that it accepts.
  using State = std::uint32_t;

  /// Rejects only a move that undoes the last, and so keeps every shortest solution.
  static constexpr int kMinLength = 2;
  static constexpr int kMaxLength = 14;

  /// Rejects the redundant sequences of up to `max_length` moves. Two more moves take six times as
  /// long to construct.
  MovePruner(Shape shape, MoveOrder order, int max_length);

  [[nodiscard]] MoveOrder get_order() const { return order_; }
  [[nodiscard]] static State get_initial_state() { return kAllMoves; }
  [[nodiscard]] static unsigned get_accepted_moves(State state) { return state & kAllMoves; }
  /// `state` must accept the move.
  [[nodiscard]] State get_next_state(State state, unsigned move_index) const {
    return transitions_[state >> kIndexShift][move_index];
  }
  void prefetch(State state) const { __builtin_prefetch(&transitions_[state >> kIndexShift]); }

 private:
  static constexpr int kIndexShift = 4;
  static constexpr State kAllMoves = (1 << kIndexShift) - 1;

  MoveOrder order_;
  std::vector<std::array<State, 4>> transitions_;
};

}  // namespace tilebase
