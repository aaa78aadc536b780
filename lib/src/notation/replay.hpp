// Plays a submitted solution as far as it is legal.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/moves.hpp>

namespace tilebase {

struct ReplayResult {
  bool is_unsolvable_claim = false;
  bool has_directions = false;
  Moves moves;                  ///< steps of the blank; for tiles or boards, only the legal ones
  std::size_t legal_steps = 0;  ///< those of the moves before the first illegal move
  std::size_t move_count = 0;   ///< in the metric, like `legal_count`
  std::size_t legal_count = 0;
  std::string reason;  ///< why the next move is illegal
  Grid reached;
};

/// Throws InputError for text that is not moves.
ReplayResult replay_text(const Grid& start, std::string_view text, Notation notation,
                         Metric metric);

ReplayResult replay_tiles(const Grid& start, std::span<const int> tiles, Metric metric);

/// Visits the boards of a solution. Arrows, labels and prose may stand between them, and each may
/// have its side above it. Returns whether a line of that prose claims that there is no solution.
/// Throws InputError for a damaged board, or for prose alone.
bool parse_board_sequence(std::string_view text, Shape shape,
                          const std::function<void(const Grid&)>& visit);

}  // namespace tilebase
