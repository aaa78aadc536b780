// Queries on a start and a goal.
#include <deque>

#include "batches.hpp"
#include "bind.hpp"

namespace tilebase::python {
namespace {

using nb::handle;
using Text = std::string_view;

/// Calls work(options). Where that has to search, other threads run and Ctrl-C stops it.
auto run_query(const Solver& solver, Shape shape, QueryOptions options, const auto& work) {
  return solver.has_table(shape) ? work(options) : run_search(std::move(options), work);
}

/// Calls a method of the Solver for one query.
auto run_query(auto method, const Query& query, const Solver& solver, QueryOptions options) {
  return run_query(solver, query.start.shape(), std::move(options), [&](const QueryOptions& own) {
    return (solver.*method)(query.start, query.goal, own);
  });
}

std::optional<int> distance(handle start, handle goal, unsigned threads, const NodeLimit& limit,
                            handle size, handle db, Text metric) {
  return run_query(&Solver::distance, to_query(start, goal, size), get_solver(db, metric),
                   make_query_options(threads, limit));
}

nb::object distances(handle starts, handle goals, handle goal, unsigned threads,
                     const NodeLimit& limit, handle size, handle db, Text metric) {
  const Batch batch(starts, goals, goal, size);
  std::vector<std::int32_t> results(batch.size());
  const Solver solver = get_solver(db, metric);
  run_search(make_query_options(threads, limit), [&](const QueryOptions& options) {
    solver.distances(batch.get_starts(), batch.get_goals(), results, options);
  });
  return to_array(std::move(results), {batch.size()});
}

nb::object find_path(handle start, handle goal, Text notation, Text order, unsigned threads,
                     const NodeLimit& limit, handle size, handle db, Text metric) {
  const Query query = to_query(start, goal, size);
  const Notation parsed_notation = parse_notation(notation);
  const Solver solver = get_solver(db, metric);
  const auto moves = run_query(&Solver::path, query, solver,
                               make_query_options(threads, limit, MoveOrder::parse(order)));
  return moves ? from_moves(query.start, *moves, parsed_notation, solver.metric()) : nb::none();
}

nb::list find_paths(handle starts, handle goals, handle goal, Text notation, Text order,
                    unsigned threads, const NodeLimit& limit, handle size, handle db, Text metric) {
  const Batch batch(starts, goals, goal, size);
  const Notation parsed_notation = parse_notation(notation);
  std::vector<int> lengths;
  std::deque<Move> all_moves;
  const PathVisitor store = [&](std::size_t /*row*/, std::optional<std::span<const Move>> moves) {
    lengths.push_back(moves ? static_cast<int>(moves->size()) : -1);
    if (moves) all_moves.append_range(*moves);
  };
  const Solver solver = get_solver(db, metric);
  run_search(make_query_options(threads, limit, MoveOrder::parse(order)),
             [&](const QueryOptions& options) {
               solver.paths(batch.get_starts(), batch.get_goals(), store, options);
             });
  nb::list solutions;
  Moves moves;
  auto next = all_moves.begin();
  batch.for_each_start([&](std::size_t row, const Grid& start) {
    if (lengths[row] < 0) return solutions.append(nb::none());
    moves.assign(next, next + lengths[row]);
    next += lengths[row];
    solutions.append(from_moves(start, moves, parsed_notation, solver.metric()));
  });
  return solutions;
}

nb::object solve(handle start, handle goal, int effort, Text notation, Text order, unsigned threads,
                 handle size, handle db, Text metric) {
  const Query query = to_query(start, goal, size);
  const Notation parsed_notation = parse_notation(notation);
  const Solver solver = get_solver(db, metric);
  const auto found =
      run_query(solver, query.start.shape(), {.order = MoveOrder::parse(order)},
                [&](const QueryOptions& own) {
                  return solver.solve(query.start, query.goal,
                                      {effort, own.order, own.progress, own.node_count, threads});
                });
  if (!found) return nb::none();
  return get_python_type("Solution")(
      from_moves(query.start, found->moves, parsed_notation, solver.metric()), found->length(),
      found->lower_bound, found->optimal());
}

nb::list find_all_paths(handle start, handle goal, Text notation, Text order, unsigned threads,
                        const NodeLimit& limit, handle size, handle db, Text metric) {
  const Query query = to_query(start, goal, size);
  const Notation parsed_notation = parse_notation(notation);
  const Solver solver = get_solver(db, metric);
  std::vector<Moves> all;
  const auto add = [&](std::span<const Move> moves) {
    all.emplace_back(moves.begin(), moves.end());
  };
  run_query(solver, query.start.shape(),
            make_query_options(threads, limit, MoveOrder::parse(order)),
            [&](const QueryOptions& own) { solver.all_paths(query.start, query.goal, add, own); });
  nb::list solutions;
  for (const Moves& moves : all) {
    solutions.append(from_moves(query.start, moves, parsed_notation, solver.metric()));
  }
  return solutions;
}

std::uint64_t count_all_paths(handle start, handle goal, unsigned threads, const NodeLimit& limit,
                              handle size, handle db, Text metric) {
  return run_query(&Solver::count_paths, to_query(start, goal, size), get_solver(db, metric),
                   make_query_options(threads, limit));
}

std::optional<nb::list> find_hint(handle start, handle goal, Text notation, Text order,
                                  unsigned threads, const NodeLimit& limit, handle size, handle db,
                                  Text metric) {
  const Query query = to_query(start, goal, size);
  const Notation parsed_notation = parse_notation(notation);
  const Solver solver = get_solver(db, metric);
  const auto moves = run_query(&Solver::hint_slides, query, solver,
                               make_query_options(threads, limit, MoveOrder::parse(order)));
  if (!moves) return std::nullopt;
  return from_slides(query.start, *moves, parsed_notation, solver.metric());
}

nb::object find_hints(handle starts, handle goals, handle goal, unsigned threads,
                      const NodeLimit& limit, handle size, handle db, Text metric) {
  const Batch batch(starts, goals, goal, size);
  std::vector<std::uint8_t> masks(batch.size());
  const Solver solver = get_solver(db, metric);
  run_search(make_query_options(threads, limit), [&](const QueryOptions& options) {
    solver.hints(batch.get_starts(), batch.get_goals(), masks, options);
  });
  std::vector<std::uint8_t> flags(4 * batch.size());
  for (std::uint8_t* out = flags.data(); const std::uint8_t mask : masks) {
    for (int move = 0; move < 4; ++move) *out++ = mask >> move & 1;
  }
  return to_array<bool>(std::move(flags), {batch.size(), 4});
}

std::string explain(handle start, handle goal, bool always, handle size, handle db, Text metric) {
  const Query query = to_query(start, goal, size);
  const auto method = always ? &Solver::explain_parity : &Solver::explain_unreachable;
  return (get_solver(db, metric).*method)(query.start, query.goal, format_python_option);
}

std::optional<std::string> show(handle start, handle goal, Text notation, int width,
                                unsigned threads, const NodeLimit& limit, handle size, handle db,
                                Text metric) {
  const Query query = to_query(start, goal, size);
  const DrawOptions options{
      .width = width, .notation = parse_notation(notation), .metric = parse_metric(metric)};
  const auto moves =
      run_query(&Solver::path, query, get_solver(db, metric), make_query_options(threads, limit));
  return moves ? std::optional(draw(query.start, *moves, options)) : std::nullopt;
}

nb::object grade_moves(handle start, handle moves, handle goal, Text notation, unsigned threads,
                       const NodeLimit& limit, handle size, handle db, Text metric) {
  const Query query = to_query(start, goal, size);
  const Notation parsed_notation = parse_notation(notation);
  const std::string text = to_moves(moves, query.start.shape(), parsed_notation);
  const Solver solver = get_solver(db, metric);
  const Grade grade =
      run_query(solver, query.start.shape(), make_query_options(threads, limit),
                [&](const QueryOptions& own) {
                  return solver.check(query.start, query.goal, text, parsed_notation, own);
                });
  return get_python_type("Grade")(
      to_string(grade.verdict), grade.distance, grade.length, grade.excess, grade.first_wasted,
      grade.first_illegal, grade.other_convention, grade.detail(format_python_option),
      grade.first_illegal ? std::optional(grade.reason) : std::nullopt, from_board(grade.reached),
      grade.remaining, grade.proved && grade.remaining_proved);
}

bool can_reach(handle start, handle goal, handle size) {
  const Query query = to_query(start, goal, size);
  return solvable(query.start, query.goal);
}

}  // namespace

void bind_queries(nb::module_& module) {
  const nb::arg start("start");
  const nb::arg starts("starts");
  const auto goal = optional_arg("goal");
  const auto goals = optional_arg("goals");
  const auto notation = nb::arg("notation") = "blank";
  const auto order = nb::arg("order") = "DLRU";
  const auto threads = nb::arg("threads") = 0;
  const auto limit = optional_arg("node_limit");
  const nb::kw_only keywords;

  define(module, "distance", distance,
         "The fewest moves from start to goal, or None if the goal is unreachable.", start, goal,
         keywords, threads, limit);
  define(module, "distances", distances,
         "The distance of each start as an int32 array, with -1 for an unreachable goal.\n\n"
         "starts is an integer array of shape (N, rows, cols) or (N, cells), or any iterable of\n"
         "boards. goals is one goal, or one for each start. Other threads run meanwhile.",
         starts, goals, keywords, goal, threads, limit);
  define(module, "path", find_path, "The shortest solution that comes first in order, or None.",
         start, goal, keywords, notation, order, threads, limit);
  define(module, "paths", find_paths, "path() for many starts, given as for distances().", starts,
         goals, keywords, goal, notation, order, threads, limit);
  define(module, "all_paths", find_all_paths, "Every shortest solution.", start, goal, keywords,
         notation, order, threads, limit);
  define(module, "count_paths", count_all_paths, "The number of shortest solutions.", start, goal,
         keywords, threads, limit);
  define(module, "hint", find_hint, "Every move that starts a shortest solution, or None.", start,
         goal, keywords, notation, order, threads, limit);
  define(module, "hints", find_hints,
         "A bool array (N, 4): which of D, L, R and U start a shortest solution.\n\n"
         "The starts are given as for distances(). A row is all false at the goal, and if the\n"
         "goal is unreachable.",
         starts, goals, keywords, goal, threads, limit);
  define(module, "explain", explain,
         "Why start cannot reach goal; where it can, empty unless always is set.", start, goal,
         keywords, nb::arg("always") = false);
  define(module, "solve", solve,
         "A short Solution for any size up to 100x100, or None.\n\n"
         "It is a shortest one up to 12 cells, on 4x4, and wherever that is cheap to prove. Each\n"
         "step of effort, from 0 to 9, allows three times the work.",
         start, goal, keywords, nb::arg("effort") = SolveOptions{}.effort, notation, order,
         threads);
  define(module, "show", show, "The boards of a shortest solution side by side, or None.", start,
         goal, keywords, notation, nb::arg("width") = DrawOptions{}.width, threads, limit);
  define(
      module, "check", grade_moves,
      "Grades moves: letters, words such as Up, arrows, tile numbers or boards, as text or a "
      "list.\n\n"
      "None, -1 or \"unsolvable\" claims that there is no solution. Other text is an InputError.",
      start, nb::arg("moves").none(), goal, keywords, notation, threads, limit);
  define_plain(
      module, "get_node_count", [] { return thread_node_count; },
      "The nodes that exact searches have generated for the calls of this thread.");
  define_plain(module, "solvable", can_reach,
               "Whether start can reach goal, by parity. Needs no database.", start, goal, keywords,
               optional_arg("size"));
}

}  // namespace tilebase::python
