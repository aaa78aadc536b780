#include <array>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kSearchHelp = R"(Usage: lookup search [START [GOAL]] [OPTIONS]

Runs a search algorithm on any size, and prints the solution length. It is
optimal unless --weight or --count-blank makes the heuristic inadmissible.
--json adds the moves and the numbers of expanded and generated nodes.

Examples:
  lookup search 867254301                     31
  lookup search --algorithm bfs 413726058     6
  lookup scramble -d 24 -n 100 | lookup search --compare
)";

constexpr std::array kSearchOptions{kAlgorithm, kHeuristic, kWeight,  kCountBlank,
                                    kCompare,   kNodeLimit, kNotation};
constexpr std::array kSearchExclusions{Exclusion{kCompare, kAlgorithm},
                                       Exclusion{kCompare, kHeuristic}};

SearchOptions get_search_options(const Context& context) {
  const CommandLine& line = context.line;
  SearchOptions options =
      SearchOptions::choose(parse_algorithm(line.value(kAlgorithm).value_or("astar")),
                            get_heuristic_choice(context.line));
  options.node_limit = get_node_limit(line).value_or(options.node_limit);
  if (!options.heuristic.admissible()) {
    context.notices.warn(
        "this heuristic is inadmissible: it can overestimate, so lengths may be too long");
  }
  return options;
}

/// The distance is left out where it cannot be proved.
JsonObject begin_with_proof(Context& context, const Query& query) try {
  return begin_object(context, query, context.solver.distance(query.start, query.goal));
} catch (const LimitError&) {
  return begin_object(context, query);
}

Status search_each(Context& context, const SearchOptions& options) {
  const Notation notation = get_notation(context.line);
  const bool named_database = context.line.has(kDb);
  Searcher searcher;
  const auto answer = [&](const Query& query) {
    // Throws if the file of --db is for another size.
    if (named_database) static_cast<void>(context.solver.has_table(query.start.shape()));
    const SearchResult result = searcher.search(query.start, query.goal, options);
    const auto length =
        result.moves.transform([](const Moves& moves) { return static_cast<int>(moves.size()); });
    if (context.json) {
      (options.heuristic.admissible() ? begin_object(context, query, length)
                                      : begin_with_proof(context, query))
          .add("length", length)
          .add("moves", result.moves.transform([&](const Moves& moves) {
            return FormattedMoves{query.start, moves, {notation}};
          }))
          .add("expanded", result.expanded)
          .add("generated", result.generated)
          .end_line();
    } else {
      begin_line(context.out, query.kept) << length.value_or(-1) << '\n';
    }
    if (!length) context.notices.explain_unreachable(query.start, query.goal);
  };
  return answer_queries(context, {.handlers = {answer}});
}

Status compare(Context& context, const SearchOptions& options) {
  Comparison comparison(options);
  const auto add = [&](const Query& query) {
    comparison.add(context.solver, query.start, query.goal);
  };
  const Status status = answer_queries(context, {.handlers = {add}});
  Output& out = context.out;
  if (!context.json) {
    out << std::format("{:>8} {:>23} {:>7} {:>9} {:>10} {:>12} {:>5}\n", "distance", "algorithm",
                       "queries", "expanded", "generated", "microseconds", "wrong");
  }
  for (const Comparison::Row& row : comparison.rows()) {
    const bool informed = !row.heuristic.empty();
    if (context.json) {
      JsonObject(out)
          .add("distance", row.distance)
          .add("algorithm", row.algorithm)
          .add("heuristic", informed ? std::optional(row.heuristic) : std::nullopt)
          .add("queries", row.queries)
          .add("expanded", row.mean_expanded)
          .add("generated", row.mean_generated)
          .add("seconds", row.mean_seconds)
          .add("wrong", row.wrong)
          .add("stopped", row.stopped)
          .end_line();
      continue;
    }
    const std::string name =
        std::string(row.algorithm).append(informed ? "-" : "").append(row.heuristic);
    if (row.stopped > 0) {
      context.notices.warn(
          std::format("{} reached the node limit on {} at distance {}; its means exclude them",
                      name, format_count(row.stopped, "board"), row.distance.value_or(-1)));
    }
    if (row.queries == 0) continue;
    out << std::format("{:8} {:>23} {:7} {:9.1f} {:10.1f} {:12.1f} {:5}\n",
                       row.distance.value_or(-1), name, row.queries, row.mean_expanded,
                       row.mean_generated, row.mean_seconds * 1e6, row.wrong);
  }
  return status;
}

Status run_search(Context& context) {
  const SearchOptions options = get_search_options(context);
  return context.line.has(kCompare) ? compare(context, options) : search_each(context, options);
}

}  // namespace

const Command kSearchCommand{"search",         "Solve by BFS, bidirectional BFS, A* or IDA*",
                             kSearchHelp,      true,
                             kSearchOptions,   run_search,
                             kSearchExclusions};

}  // namespace tilebase::tools
