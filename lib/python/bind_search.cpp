// Searches, and the audit of heuristics.
#include <memory>

#include "batches.hpp"
#include "bind.hpp"

namespace tilebase::python {
namespace {

using nb::handle;
using Text = std::string_view;

/// The weight is parsed from its text, because the float 1.15 is not exactly that decimal.
HeuristicChoice to_choice(handle name, handle weight, bool count_blank) {
  HeuristicChoice choice{.count_blank = count_blank};
  if (!name.is_none()) choice.kind = Heuristic::parse_kind(to_text(name));
  if (weight.not_equal(nb::int_(1))) choice.weight = Weight::parse(to_text(weight));
  return choice;
}

SearchResult search_with_spare_memory(const Query& query, const SearchOptions& options) {
  constexpr std::uint64_t kMaxNodesKept = 1 << 20;
  static std::unique_ptr<Searcher> spare;
  std::unique_ptr<Searcher> searcher = spare ? std::move(spare) : std::make_unique<Searcher>();
  SearchResult result =
      run_without_gil([&] { return searcher->search(query.start, query.goal, options); });
  if (result.generated <= kMaxNodesKept) spare = std::move(searcher);
  return result;
}

nb::object search(handle start, handle goal, Text algorithm, handle heuristic, handle weight,
                  bool count_blank, std::uint64_t node_limit, Text notation, handle size) {
  const Query query = to_query(start, goal, size);
  const Notation parsed_notation = parse_notation(notation);
  SearchOptions options =
      SearchOptions::choose(parse_algorithm(algorithm), to_choice(heuristic, weight, count_blank));
  options.node_limit = node_limit;
  options.progress = check_signals;
  const SearchResult result = search_with_spare_memory(query, options);
  const nb::object type = get_python_type("SearchResult");
  if (!result.moves) return type(nb::none(), nb::none(), result.expanded, result.generated);
  return type(result.moves->size(), from_moves(query.start, *result.moves, parsed_notation),
              result.expanded, result.generated);
}

nb::list compare(handle starts, handle goals, handle goal, handle weight, bool count_blank,
                 std::uint64_t node_limit, handle size, handle db) {
  const Batch batch(starts, goals, goal, size);
  const Solver solver = get_solver(db, "stm");
  Comparison comparison({.heuristic = to_choice(nb::none(), weight, count_blank).heuristic(),
                         .node_limit = node_limit,
                         .progress = check_signals});
  run_without_gil([&] {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      comparison.add(solver, batch.get_starts().get_grid(i), batch.get_goals().get_grid(i));
      check_signals();
    }
  });
  nb::list rows;
  for (const Comparison::Row& row : comparison.rows()) {
    const auto heuristic = row.heuristic.empty() ? std::nullopt : std::optional(row.heuristic);
    rows.append(get_python_type("ComparisonRow")(row.distance, row.algorithm, heuristic,
                                                 row.queries, row.mean_expanded, row.mean_generated,
                                                 row.mean_seconds, row.wrong, row.stopped));
  }
  return rows;
}

double to_value(handle value) {
  const double number = PyFloat_AsDouble(value.ptr());
  if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw nb::python_error();
  return number;
}

/// A Series of numbers is a mapping from its boards. Any other array-like holds pairs.
nb::object get_pairs(handle values) {
  nb::object rows = strip_labels(values);
  if (!nb::hasattr(values, "items")) return rows;
  const bool holds_pairs =
      !rows.is(values) && nb::len(rows) > 0 && is_sequence(get_first_items(rows, 1)[0]);
  return holds_pairs ? rows : values.attr("items")();
}

AuditReport audit_custom(const Database& database, Board goal, handle heuristic) {
  if (PyCallable_Check(heuristic.ptr()) != 0) {
    return audit(database, goal, [&](Board board) {
      const nb::tuple rows = from_board(board);
      const SleepAtExit guard;
      return to_value(heuristic(rows));
    });
  }
  Audit values(database, goal);
  for (const handle row : get_pairs(heuristic)) {
    if (nb::len(row) != 2) throw InputError("each item must be a board and its value");
    const nb::tuple pair = get_items(row);
    values.add(to_board(pair[0], goal.shape()).board(), to_value(pair[1]));
  }
  if (values.report().states == 0) throw InputError("there are no values to audit");
  return values.report();
}

nb::object from_estimate(const std::optional<Estimate>& estimate) {
  if (!estimate) return nb::none();
  return get_python_type("Estimate")(from_board(estimate->board), estimate->value,
                                     estimate->distance);
}

nb::object from_inconsistency(const std::optional<Inconsistency>& move) {
  if (!move) return nb::none();
  return get_python_type("Inconsistency")(from_board(move->from), from_board(move->to),
                                          move->from_value, move->to_value);
}

nb::object audit_any(handle heuristic, handle goal, handle weight, bool count_blank, handle size,
                     handle db) {
  const GoalAndTable table = to_table(goal, size, db, "stm");
  AuditReport report;
  if (nb::isinstance<nb::str>(heuristic)) {
    const Heuristic built_in = to_choice(heuristic, weight, count_blank).heuristic();
    report =
        run_without_gil([&] { return audit(table.database, table.goal, built_in, check_signals); });
  } else if (!to_choice(nb::none(), weight, count_blank).empty()) {
    throw InputError("weight and count_blank apply only to the built-in heuristics");
  } else {
    report = audit_custom(table.database, table.goal, heuristic);
  }
  return get_python_type("AuditReport")(report.states, report.left_out, report.overestimates,
                                        report.inconsistent, report.exact, report.mean,
                                        from_estimate(report.worst), from_estimate(report.nearest),
                                        from_inconsistency(report.steepest));
}

}  // namespace

void bind_search(nb::module_& module) {
  const auto goal = optional_arg("goal");
  const auto heuristic = nb::arg("heuristic") = "manhattan";
  const auto weight = nb::arg("weight") = 1;
  const auto count_blank = nb::arg("count_blank") = false;
  const auto node_limit = nb::arg("node_limit") = SearchOptions{}.node_limit;
  const nb::kw_only keywords;

  define_plain(module, "search", search,
               "Solves by bfs, bidirectional, astar or idastar, with no database.\n\n"
               "The last two take a heuristic, by default manhattan. The result is exact unless\n"
               "weight is above 1 or count_blank is set.",
               nb::arg("start"), goal, keywords, nb::arg("algorithm") = "astar",
               optional_arg("heuristic"), weight, count_blank, node_limit,
               nb::arg("notation") = "blank", optional_arg("size"));
  define_plain(module, "compare", compare,
               "Runs every algorithm and heuristic on the same queries, grouped by distance.",
               nb::arg("starts"), optional_arg("goals"), keywords, goal, weight, count_blank,
               node_limit, optional_arg("size"), optional_arg("db"));
  define_plain(
      module, "audit", audit_any,
      "Tests a heuristic for admissibility and consistency on every board.\n\n"
      "It is a name as for search(), a function of a board (a tuple of rows), or the values\n"
      "of some boards, as a mapping or as pairs.",
      heuristic, goal, keywords, weight, count_blank, optional_arg("size"), optional_arg("db"));
}

}  // namespace tilebase::python
