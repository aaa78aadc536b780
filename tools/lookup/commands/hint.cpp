#include <array>
#include <vector>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kHintHelp = R"(Usage: lookup hint [START [GOAL]] [OPTIONS]

Prints the first move of every optimal solution. A solved board gives an empty
line, and an unreachable goal gives -1.

Examples:
  lookup hint 413726058                    U
  lookup hint 867254301                    L R U
  lookup hint 413726058 --moves number     7
)";

constexpr std::array kHintOptions{kMetric, kNotation, kOrder, kSolverNodeLimit, kThreads, kStats};

struct Hint {
  std::optional<std::vector<Slide>> moves;
  std::optional<int> distance;  // For JSON alone.
};

Status run_hint(Context& context) {
  const MoveFormat format = get_move_format(context.line);
  const Solver& solver = context.solver;
  Output& out = context.out;
  std::vector<FormattedMoves> choices;
  const auto find = [&](const Query& query, const QueryOptions& options) {
    return Hint{solver.hint_slides(query.start, query.goal, options),
                context.json ? solver.distance(query.start, query.goal, options) : std::nullopt};
  };
  const auto print = [&](const Query& query, const Hint& hint) {
    if (!hint.moves) return print_no_moves(context, query);
    choices.clear();
    for (const Slide move : *hint.moves) choices.push_back({query.start, move.get_steps(), format});
    if (context.json) {
      return begin_object(context, query, hint.distance).add("moves", choices).end_line();
    }
    begin_line(out, query.kept) << choices << '\n';
  };
  return answer_queries(context, {.handlers = make_handlers(context, find, print)});
}

}  // namespace

const Command kHintCommand{"hint",  "Print every optimal first move", kHintHelp, true, kHintOptions,
                           run_hint};

}  // namespace tilebase::tools
