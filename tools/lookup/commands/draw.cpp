#include <array>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kDrawHelp = R"(Usage: lookup draw [BOARD [MOVES]] [OPTIONS]

Draws a board, or the board after each move with the moved tile marked. BOARD
may be a goal name. Moves and files have the same syntax as for check.

Examples:
  lookup draw 413726058 UUR
  lookup draw snail --size 4x4 --svg > goal.svg
)";

constexpr std::array kDrawOptions{kSvg, kMetric, kNotation};

Status run_draw(Context& context) {
  const DrawOptions options = get_draw_options(context.line);
  std::string_view before;
  const auto answer = [&](const Query& query) {
    const std::string picture =
        draw(query.start, parse_moves(query.start, query.rest, options.notation, options.metric),
             options);
    if (context.json) return begin_object(context, query).add("picture", picture).end_line();
    if (!options.svg) context.out << std::exchange(before, "\n");
    begin_line(context.out, query.kept)
        << (options.svg || query.kept.empty() ? "" : "\n") << picture;
  };
  return answer_queries(context, {.rest = get_rest_kind(options.notation, RestKind::optional_moves),
                                  .handlers = {answer}});
}

}  // namespace

const Command kDrawCommand{.name = "draw",
                           .summary = "Draw a board or a solution as text or SVG",
                           .help = kDrawHelp,
                           .takes_queries = true,
                           .options = kDrawOptions,
                           .run = run_draw,
                           .needs_goal = false};

}  // namespace tilebase::tools
