// Applies moves in place to a board of any size.
#pragma once

#include <algorithm>
#include <string>
#include <tilebase/error.hpp>
#include <tilebase/moves.hpp>
#include <utility>

#include "domain/cell.hpp"
#include "domain/tiles.hpp"

namespace tilebase {

constexpr char get_move_letter(Move move, Notation notation) {
  return (notation == Notation::tile ? "URLD" : "DLRU")[static_cast<std::size_t>(move)];
}

/// Such as "U, with the blank in the top row".
std::string describe_blocked_move(Move move, Notation notation = Notation::blank);
/// `number` counts from 1.
InputError make_illegal_move_error(std::size_t number, const std::string& reason);

/// Appends `move`, or removes the last move if the two cancel.
inline void append(Moves& moves, Move move) {
  if (!moves.empty() && moves.back() == opposite(move)) {
    moves.pop_back();
  } else {
    moves.push_back(move);
  }
}

/// The moves that undo these.
inline Moves invert_path(Moves moves) {
  std::ranges::reverse(moves);
  std::ranges::transform(moves, moves.begin(), opposite);
  return moves;
}

/// Applies the moves up to the first illegal one, and returns their number.
std::size_t replay(Grid& board, std::span<const Move> moves);

class Walk {
 public:
  explicit Walk(const Grid& start)
      : tiles_(start), number_(start.blank()), blank_(get_cell(start.shape(), number_)) {}

  [[nodiscard]] Grid grid() const { return tiles_.grid(); }
  [[nodiscard]] std::span<const int> tiles() const { return tiles_.all(); }
  [[nodiscard]] Cell blank() const { return blank_; }

  /// Applies the move and returns the moved tile, or returns 0 if it is illegal.
  int step(Move move) {
    const int cell = get_cell_index(tiles_.shape(), get_adjacent_cell(blank_, move));
    if (cell < 0) return 0;
    blank_ = get_adjacent_cell(blank_, move);
    const std::span<int> tiles = tiles_.all();
    return tiles[std::exchange(number_, cell)] = std::exchange(tiles[cell], 0);
  }

  /// The same, with an InputError for an illegal move.
  int legal_step(Move move) {
    const int tile = step(move);
    if (tile == 0) throw InputError("a move cannot be made: " + describe_blocked_move(move));
    return tile;
  }

 private:
  Tiles tiles_;
  int number_;  // Of the blank's cell.
  Cell blank_;
};

}  // namespace tilebase
