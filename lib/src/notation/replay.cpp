#include "notation/replay.hpp"

#include <algorithm>

#include "domain/metric.hpp"
#include "domain/walk.hpp"
#include "notation/move_parser.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

ReplayResult replay_directions(const Grid& start, Moves directions, Notation notation,
                               Metric metric) {
  if (notation == Notation::number) {
    throw InputError("these moves are directions", OptionRef{OptionRef::Name::notation, "number"} +
                                                       " expects the numbers of tiles");
  }
  if (notation == Notation::tile) std::ranges::transform(directions, directions.begin(), opposite);
  ReplayResult result{
      .has_directions = true, .move_count = count_moves(directions, metric), .reached = start};
  result.legal_steps = replay(result.reached, directions);
  if (result.legal_steps < directions.size()) {
    const Move blocked = directions[result.legal_steps];
    result.reason = describe_blocked_move(blocked, notation);
    // A slide that runs off the board is illegal as a whole.
    while (metric == Metric::multi_tile && result.legal_steps > 0 &&
           directions[result.legal_steps - 1] == blocked) {
      --result.legal_steps;
    }
    result.reached = apply_moves(start, std::span(directions).first(result.legal_steps));
  }
  result.legal_count = count_moves(std::span(directions).first(result.legal_steps), metric);
  result.moves = std::move(directions);
  return result;
}

/// Sets the counts for a result whose `moves` are all legal, and are followed by `rest_count` more.
void set_counts(ReplayResult& result, std::size_t rest_count, Metric metric) {
  result.legal_steps = result.moves.size();
  result.legal_count = count_moves(result.moves, metric);
  result.move_count = result.legal_count + rest_count;
}

/// The move in `metric` that takes the blank of `walk` to the first cell that `is_target` accepts.
std::optional<Slide> find_slide(const Walk& walk, Shape shape, Metric metric,
                                const auto& is_target) {
  for (const Move move : kMoves) {
    Cell cell = walk.blank();
    for (int length = 1; length <= get_max_slide_length(metric); ++length) {
      cell = get_adjacent_cell(cell, move);
      const int index = get_cell_index(shape, cell);
      if (index < 0) break;
      if (is_target(index)) return Slide{move, length};
    }
  }
  return std::nullopt;
}

ReplayResult replay_boards(const Grid& start, std::string_view text, Metric metric) {
  ReplayResult result{.reached = start};
  // After a leading arrow, the start has been given already.
  const std::string_view body = text.substr(std::min(text.size(), text.find_first_not_of(" \t")));
  bool may_be_start = !body.starts_with("->") && !body.starts_with("→");
  std::size_t rest_count = 0;
  const bool has_claim = parse_board_sequence(text, start.shape(), [&](const Grid& board) {
    if (std::exchange(may_be_start, false) && board == start) return;
    if (rest_count > 0) return static_cast<void>(++rest_count);
    const std::optional<Slide> slide =
        find_slide(Walk(result.reached), start.shape(), metric,
                   [blank = board.blank()](int cell) { return cell == blank; });
    if (!slide || apply_moves(result.reached, slide->get_steps()) != board) {
      result.reason = (start.shape().fits_board() ? board.to_string() : "its board") +
                      " is not one move from the board before";
      rest_count = 1;
      return;
    }
    result.reached = board;
    result.moves.append_range(slide->get_steps());
  });
  set_counts(result, rest_count, metric);
  result.is_unsolvable_claim = has_claim && result.move_count == 0;
  return result;
}

}  // namespace

ReplayResult replay_tiles(const Grid& start, std::span<const int> tiles, Metric metric) {
  ReplayResult result;
  Walk walk(start);
  for (; !tiles.empty(); tiles = tiles.subspan(1)) {
    const int tile = tiles.front();
    const std::optional<Slide> slide = find_slide(
        walk, start.shape(), metric, [&](int cell) { return walk.tiles()[cell] == tile; });
    if (!slide) {
      const char* const relation = metric == Metric::multi_tile ? "in line with" : "next to";
      result.reason = tile < start.shape().cells()
                          ? format_text("tile {} is not {} the blank", tile, relation)
                          : format_text("there is no tile {}", tile);
      break;
    }
    for (const Move step : slide->get_steps()) {
      walk.step(step);
      result.moves.push_back(step);
    }
  }
  set_counts(result, tiles.size(), metric);
  result.reached = walk.grid();
  return result;
}

ReplayResult replay_text(const Grid& start, std::string_view text, Notation notation,
                         Metric metric) {
  if (notation == Notation::boards && !is_unsolvable_claim(text)) {
    return replay_boards(start, text, metric);
  }
  MoveSequence moves = parse_move_sequence(text, start, metric);
  if (moves.is_unsolvable_claim) return {.is_unsolvable_claim = true, .reached = start};
  if (moves.directions.empty()) return replay_tiles(start, moves.tiles, metric);
  return replay_directions(start, std::move(moves.directions), notation, metric);
}

Moves parse_moves(const Grid& start, std::string_view text, Notation notation, Metric metric) {
  ReplayResult result = replay_text(start, text, notation, metric);
  if (result.is_unsolvable_claim) {
    throw InputError(quote(text) + " claims that there is no solution; expected moves");
  }
  if (result.legal_count < result.move_count) {
    throw make_illegal_move_error(result.legal_count + 1, result.reason);
  }
  return std::move(result.moves);
}

}  // namespace tilebase
