// Parses a move sequence, in any syntax of docs/commands.md.
#pragma once

#include <string_view>
#include <tilebase/moves.hpp>
#include <vector>

namespace tilebase {

/// At most one member is set.
struct MoveSequence {
  bool is_unsolvable_claim = false;
  Moves directions;
  std::vector<int> tiles;
};

/// `start` decides whether a first number is a count or a tile. Throws InputError for text that is
/// not moves.
MoveSequence parse_move_sequence(std::string_view text, const Grid& start,
                                 Metric metric = Metric::single_tile);

/// Whether `text` is one of the documented phrases that say that there is no solution.
bool is_unsolvable_claim(std::string_view text);

/// Whether `text` is directions, or such a claim.
bool is_directions_or_claim(std::string_view text);

/// Whether `text` is only the letters of moves of the blank that turn `start` into `goal`.
bool is_plain_solution(Board start, Board goal, std::string_view text);

}  // namespace tilebase
