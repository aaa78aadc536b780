#include <array>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kApplyHelp = R"(Usage: lookup apply [BOARD MOVES] [OPTIONS]

Prints the board after the moves, on any size. BOARD may be a goal name. Moves
and files have the same syntax as for check. An illegal move is an error.

Examples:
  lookup apply 413726058 UUR               1 0 3/4 2 6/7 5 8
  lookup apply last --size 4x4 ULLDR
)";

constexpr std::array kApplyOptions{kMetric, kNotation, kCompact};

Status run_apply(Context& context) {
  const MoveFormat format = get_move_format(context.line);
  const auto answer = [&](const Query& query) {
    const Moves moves =
        parse_moves(query.start, query.rest, format.notation, context.solver.metric());
    const Grid reached = apply_moves(query.start, moves);
    if (context.json) {
      begin_object(context, query)
          .add_moves({query.start, moves, format})
          .add("reached", reached)
          .end_line();
    } else {
      begin_line(context.out, query.kept) << reached << '\n';
    }
  };
  return answer_queries(
      context, {.rest = get_rest_kind(format.notation), .handlers = {answer}, .needs_moves = true});
}

}  // namespace

const Command kApplyCommand{.name = "apply",
                            .summary = "Apply moves to a board",
                            .help = kApplyHelp,
                            .takes_queries = true,
                            .options = kApplyOptions,
                            .run = run_apply,
                            .needs_goal = false};

}  // namespace tilebase::tools
