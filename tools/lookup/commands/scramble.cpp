#include <array>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/search_progress.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kScrambleHelp = R"(Usage: lookup scramble [OPTIONS]

Samples distinct solvable boards uniformly, on any size. With -d they have the
given distances; above 12 cells that sample is not uniform.

Examples:
  lookup scramble -d 20 -n 5 --seed 1
  lookup scramble -d 10-15 -n 100 --goal snail --json
  lookup scramble --size 4x4 -d 20-50 --each -n 10 --seed 1 --skip 90
)";

constexpr std::array kScrambleOptions{
    kDistance, kNumber, kEach, kSeed, kSkip, kUnsolvable, kMetric, kSolverNodeLimit, kThreads};

Status run_scramble(Context& context) {
  const Grid goal = get_goal(context.line);
  ProgressBar bar;
  const auto show_progress = [&](double fraction) {
    if (context.notices.is_interactive()) return context.out.flush();
    bar.show(fraction, "drawing");
  };
  const ScrambleOptions options{.count = context.line.get_number(kNumber).value_or(1),
                                .range = get_distance_range(context.line),
                                .seed = context.line.get_number(kSeed),
                                .progress = show_progress,
                                .each = context.line.has(kEach),
                                .skip = context.line.get_number(kSkip).value_or(0),
                                .unsolvable = context.line.has(kUnsolvable)};
  Output& out = context.out;
  const auto find = [&](const Query& query, const QueryOptions& query_options) {
    return context.solver.distance(query.start, goal, query_options);
  };
  const auto print_json = [&](const Query& query, std::optional<int> distance) {
    begin_object(context, query, distance).end_line();
  };
  SearchProgressDisplay display(context);
  QueryQueue queue = display.make_queue(make_handlers(context, find, print_json));
  const auto print = [&](const Grid& board, std::optional<int> distance) {
    if (!context.json) {
      out << board << '\n';
    } else if (distance || options.unsolvable) {
      print_json({board, goal}, distance);
    } else if (goal.shape().is_always_exact()) {
      queue.submit(Queries({board, goal}));
    } else {
      begin_object(context, {board, goal}).end_line();
    }
  };
  context.solver.scramble(goal, options, print, context.query_options);
  queue.flush();
  return Status::answered;
}

}  // namespace

const Command kScrambleCommand{"scramble",       "Sample random boards, optionally by distance",
                               kScrambleHelp,    false,
                               kScrambleOptions, run_scramble};

}  // namespace tilebase::tools
