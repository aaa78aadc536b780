// Move functions, which need no goal and no search.
#include <algorithm>
#include <array>
#include <utility>

#include "batches.hpp"
#include "bind.hpp"

namespace tilebase::python {
namespace {

using nb::handle;
using Text = std::string_view;

Moves parse_python_moves(const Grid& start, handle moves, Notation notation, Metric metric) {
  return parse_moves(start, to_moves(moves, start.shape(), notation), notation, metric);
}

nb::tuple apply_python_moves(handle board, handle moves, Text notation, handle size, Text metric) {
  const Grid start = to_goal(board, to_shape(size));
  return from_board(apply_moves(
      start, parse_python_moves(start, moves, parse_notation(notation), parse_metric(metric))));
}

nb::list list_legal_moves(handle board, Text notation, handle size, Text metric) {
  const Grid start = to_goal(board, to_shape(size));
  const Metric parsed_metric = parse_metric(metric);
  return from_slides(start, legal_slides(start, parsed_metric), parse_notation(notation),
                     parsed_metric);
}

nb::object draw_board(handle board, handle moves, bool svg, Text notation, int width, handle size,
                      Text metric) {
  const Grid start = to_goal(board, to_shape(size));
  const DrawOptions options{.width = width,
                            .notation = parse_notation(notation),
                            .svg = svg,
                            .metric = parse_metric(metric)};
  const std::string text =
      draw(start,
           moves.is_none() ? Moves{}
                           : parse_python_moves(start, moves, options.notation, options.metric),
           options);
  return svg ? get_python_type("Svg")(text) : nb::cast(text);
}

Moves to_actions(handle actions) {
  Moves moves;
  const auto add = [&](auto number) {
    if (std::cmp_less(number, 0) || std::cmp_greater(number, 3)) {
      throw InputError("actions[" + std::to_string(moves.size()) + "] is " +
                       std::to_string(number) + "; expected 0 to 3 for D, L, R or U");
    }
    moves.push_back(static_cast<Move>(number));
  };
  if (const Array array = as_integer_array(actions); array.is_valid() && array.ndim() == 1) {
    moves.reserve(array.shape(0));
    with_integer_type(array, [&]<typename Number>(Number /*zero*/) {
      const void* const data = array.data();
      const std::int64_t stride = array.stride(0);
      for (std::int64_t i = 0, count = array.shape(0); i < count; ++i) {
        add(read_number<Number>(data, i * stride));
      }
    });
    return moves;
  }
  for (const handle item :
       is_sequence(actions) ? nb::object(get_items(actions)) : nb::borrow(actions)) {
    std::int64_t number = 0;
    if (!nb::try_cast(item, number)) {
      throw nb::type_error("expected actions to be integers, one for each board");
    }
    add(number);
  }
  return moves;
}

void step_small(const BoardColumn& before, std::span<const Move> moves, BoardArray& after,
                std::span<std::uint8_t> legal) {
  std::array<Board, kChunkSize> part;
  for (std::size_t first = 0; first < moves.size(); first += kChunkSize) {
    const std::span<Board> boards(part.data(), std::min(kChunkSize, moves.size() - first));
    before.read_boards(first, boards);
    step(boards, moves.subspan(first, boards.size()), legal.subspan(first, boards.size()));
    after.add(boards);
  }
}

nb::tuple step_each(handle boards, handle actions, handle size) {
  const BoardColumn before("boards", boards, to_shape(size));
  const Moves moves = to_actions(actions);
  if (moves.size() != before.size()) {
    throw InputError("len(actions) is " + std::to_string(moves.size()) +
                     "; expected len(boards) (" + std::to_string(before.size()) + ')');
  }
  BoardArray after(before.shape(), moves.size());
  std::vector<std::uint8_t> legal(moves.size());
  run_without_gil([&] {
    if (before.shape().fits_board()) return step_small(before, moves, after, legal);
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Grid board = before.get_grid(i);
      const std::optional<Grid> next = board.moved(moves[i]);
      after.add(next ? *next : board);
      legal[i] = next ? 1 : 0;
    }
  });
  nb::object array = after.finish();
  if (before.is_flat_array()) array = array.attr("reshape")(moves.size(), before.shape().cells());
  return nb::make_tuple(array, to_array<bool>(std::move(legal), {moves.size()}));
}

}  // namespace

void bind_moves(nb::module_& module) {
  const nb::arg board("board");
  const auto notation = nb::arg("notation") = "blank";
  const auto size = optional_arg("size");
  const nb::kw_only keywords;

  define_plain(module, "apply", apply_python_moves,
               "The board after the moves, which are written as for check().\n\n"
               "board may be the name of a goal. An illegal move is an InputError.",
               board, nb::arg("moves"), keywords, notation, size, metric_arg());
  define_plain(module, "legal_moves", list_legal_moves, "The legal moves.", board, keywords,
               notation, size, metric_arg());
  define_plain(module, "draw", draw_board,
               "The board, or each step of the moves, as text.\n\n"
               "With svg=True that text is a picture, which a notebook shows.",
               board, optional_arg("moves"), keywords, nb::arg("svg") = false, notation,
               nb::arg("width") = DrawOptions{}.width, size, metric_arg());
  define_plain(
      module, "step", step_each,
      "Makes one move on each board. Gives the boards after, and a bool array of the legal "
      "moves.\n\n"
      "boards are given as for distances(), and actions are 0 to 3 for D, L, R and U. An illegal\n"
      "move leaves its board as it is.",
      nb::arg("boards"), nb::arg("actions"), keywords, size);
}

}  // namespace tilebase::python
