#include <tilebase/moves.hpp>

#include "domain/limits.hpp"
#include "domain/metric.hpp"
#include "domain/packed_board.hpp"
#include "domain/small_walk.hpp"
#include "domain/walk.hpp"

namespace tilebase {

std::string describe_blocked_move(Move move, Notation notation) {
  constexpr std::array kEdges{"bottom row", "left column", "right column", "top row"};
  return get_move_letter(move, notation) + std::string(", with the blank in the ") +
         kEdges[static_cast<std::size_t>(move)];
}

InputError make_illegal_move_error(std::size_t number, const std::string& reason) {
  return InputError("move " + format_number(number) + " cannot be made: " + reason);
}

Moves legal_moves(const Grid& board, MoveOrder order) {
  const Cell blank = get_cell(board.shape(), board.blank());
  Moves moves;
  for (const Move move : order.moves()) {
    if (get_cell_index(board.shape(), get_adjacent_cell(blank, move)) >= 0) moves.push_back(move);
  }
  return moves;
}

std::vector<Slide> legal_slides(const Grid& board, Metric metric, MoveOrder order) {
  const Cell blank = get_cell(board.shape(), board.blank());
  std::vector<Slide> slides;
  for (const Move move : order.moves()) {
    Cell cell = get_adjacent_cell(blank, move);
    for (int length = 1;
         length <= get_max_slide_length(metric) && get_cell_index(board.shape(), cell) >= 0;
         ++length) {
      slides.push_back({move, length});
      cell = get_adjacent_cell(cell, move);
    }
  }
  return slides;
}

std::span<const Move> Slide::get_steps() const {
  static constexpr auto kRuns = [] {
    std::array<std::array<Move, Shape::kMaxSide>, kMoves.size()> runs{};
    for (const Move move : kMoves) runs[std::to_underlying(move)].fill(move);
    return runs;
  }();
  return std::span(kRuns[std::to_underlying(direction)]).first(length);
}

std::size_t count_moves(std::span<const Move> steps, Metric metric) {
  if (metric == Metric::single_tile) return steps.size();
  std::size_t count = 0;
  for (; !steps.empty(); ++count) take_move(steps, metric);
  return count;
}

void step(std::span<Board> boards, std::span<const Move> moves, std::span<std::uint8_t> legal) {
  require_same_length(boards.size(), moves.size(), "moves");
  require_same_length(boards.size(), legal.size(), "legal");
  if (boards.empty()) return;
  const Shape shape = boards.front().shape();
  const StepTargets targets = get_step_targets(shape);
  for (std::size_t i = 0; i < boards.size(); ++i) {
    require_same_shape(shape, boards[i].shape());
    const Nibbles cells = PackedBoard::cells(boards[i]);
    const int blank = nibbles::find_zero(cells);
    const int target = targets[blank].at(static_cast<std::size_t>(moves[i]));
    boards[i] = PackedBoard::pack(shape, slide(cells, blank, target));
    legal[i] = target != blank ? 1 : 0;
  }
}

std::vector<Grid> boards_along(const Grid& start, std::span<const Move> moves, Metric metric) {
  constexpr std::uint64_t kMaxTiles = 4'000'000;
  const std::size_t move_count = count_moves(moves, metric);
  if (move_count >= kMaxTiles / start.shape().cells()) {
    throw InputError("the boards of " + format_count(move_count, "move") + " on " +
                     start.shape().to_string() + " have more tiles than the limit of " +
                     format_number(kMaxTiles));
  }
  std::vector<Grid> boards{start};
  Walk walk(start);
  while (!moves.empty()) {
    for (const Move move : take_move(moves, metric)) {
      if (walk.step(move) == 0) {
        throw make_illegal_move_error(boards.size(), describe_blocked_move(move));
      }
    }
    boards.push_back(walk.grid());
  }
  return boards;
}

std::size_t replay(Grid& board, std::span<const Move> moves) {
  const auto replay_on = [&](auto walk) {
    std::size_t made = 0;
    while (made < moves.size() && walk.step(moves[made]) != 0) ++made;
    board = walk.grid();
    return made;
  };
  return board.shape().fits_board() ? replay_on(SmallWalk(board.board())) : replay_on(Walk(board));
}

Grid apply_moves(const Grid& start, std::span<const Move> moves) {
  Grid board = start;
  const std::size_t made = replay(board, moves);
  if (made < moves.size()) {
    throw make_illegal_move_error(made + 1, describe_blocked_move(moves[made]));
  }
  return board;
}

}  // namespace tilebase
