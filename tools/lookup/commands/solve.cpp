#include <array>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kSolveHelp = R"(Usage: lookup solve [START [GOAL]] [OPTIONS]

Prints a short solution for any size up to 100x100, or -1 if the goal is
unreachable. It is optimal up to 12 cells, on 4x4, and wherever the proof is
cheap. Terminal output and --json include a lower bound.

Examples:
  lookup solve 413726058                   UURDDR
  lookup scramble --size 7x7 | lookup solve --effort 7 --json
)";

constexpr std::array kSolveOptions{kEffort, kMetric, kNotation, kCompact, kOrder, kThreads, kStats};

void write_json(const Context& context, const Query& query, const std::optional<Solution>& solution,
                MoveFormat format) {
  if (!solution) {
    JsonObject json = begin_object(context, query, std::nullopt);
    json.add("moves", std::nullopt);
    if (format.adds_lengths) json.add("stm_length", std::nullopt).add("mtm_length", std::nullopt);
    for (const char* key : {"length", "lower_bound"}) json.add(key, std::nullopt);
    return json.add("optimal", false).end_line();
  }
  (solution->optimal() ? begin_object(context, query, solution->lower_bound)
                       : begin_object(context, query))
      .add_moves({query.start, solution->moves, format})
      .add("length", solution->length())
      .add("lower_bound", solution->lower_bound)
      .add("optimal", solution->optimal())
      .end_line();
}

std::string describe_solution(const Solution& solution) {
  return format_count(solution.length(), "move") +
         (solution.optimal() ? ", and no solution is shorter."
                             : ". It may not be a shortest solution, which has at least " +
                                   format_number(solution.lower_bound) + '.');
}

Status run_solve(Context& context) {
  const MoveFormat format = get_move_format(context.line);
  const auto effort = static_cast<int>(context.line.get_number(kEffort, 0, SolveOptions::kMaxEffort)
                                           .value_or(SolveOptions{}.effort));
  const auto find = [&](const Query& query, const QueryOptions& options) {
    return context.solver.solve(query.start, query.goal,
                                {effort, options.order, options.progress, options.node_count});
  };
  const auto print = [&](const Query& query, const std::optional<Solution>& solution) {
    if (context.json) return write_json(context, query, solution, format);
    if (!solution) return print_no_moves(context, query);
    begin_line(context.out, query.kept)
        << FormattedMoves{query.start, solution->moves, format} << '\n';
    if (context.notices.is_interactive()) {
      context.notices.write_paragraph(describe_solution(*solution));
    }
  };
  QueryQueue::Handlers handlers = make_handlers(context, find, print);
  handlers.answer_batch = [&](std::span<const Board> starts, std::span<const Board> goals) {
    std::optional<Solution> shortest = Solution{.metric = context.solver.metric()};
    const auto print_one = [&](std::size_t i, std::optional<std::span<const Move>> moves) {
      const Query query{starts[i], goals[i]};
      if (!moves) return print(query, std::nullopt);
      shortest->moves.assign(moves->begin(), moves->end());
      shortest->lower_bound = static_cast<int>(shortest->length());
      print(query, shortest);
    };
    context.solver.paths(starts, goals, print_one, context.query_options);
  };
  return answer_queries(context, {.handlers = handlers});
}

}  // namespace

const Command kSolveCommand{"solve",       "Find a short solution on boards up to 100x100",
                            kSolveHelp,    true,
                            kSolveOptions, run_solve};

}  // namespace tilebase::tools
