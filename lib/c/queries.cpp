// Queries on a start and a goal.
#include "handle.hpp"

namespace tilebase::c {
namespace {

/// Calls work(start, goal), which returns false for a goal that cannot be reached.
tilebase_status run_query(tilebase_solver* solver, int rows, int cols, const int* start,
                          const int* goal, const auto& work) {
  return run_guarded(solver, [&] {
    const Shape shape(rows, cols);
    const Grid from = to_grid(shape, start, "start");
    return work(from, to_goal(shape, goal));
  });
}

int value_or_none(const auto& number) { return number ? static_cast<int>(*number) : TILEBASE_NONE; }

}  // namespace
}  // namespace tilebase::c

using tilebase::Grid;
using tilebase::c::require_non_null;
using tilebase::c::run_query;

tilebase_status tilebase_solvable(tilebase_solver* solver, int rows, int cols, const int* start,
                                  const int* goal) {
  return run_query(solver, rows, cols, start, goal,
                   [](const Grid& from, const Grid& to) { return solvable(from, to); });
}

tilebase_status tilebase_explain(tilebase_solver* solver, int rows, int cols, const int* start,
                                 const int* goal, const char** reason) {
  return run_query(solver, rows, cols, start, goal, [&](const Grid& from, const Grid& to) {
    *require_non_null(reason, "reason") = solver->store_text(
        solver->get_solver().explain_parity(from, to, tilebase::c::format_c_option));
    return true;
  });
}

tilebase_status tilebase_distance(tilebase_solver* solver, int rows, int cols, const int* start,
                                  const int* goal, int* distance) {
  return run_query(solver, rows, cols, start, goal, [&](const Grid& from, const Grid& to) {
    require_non_null(distance, "distance");
    const std::optional<int> found = solver->get_solver().distance(from, to, solver->options);
    if (found) *distance = *found;
    return found.has_value();
  });
}

tilebase_status tilebase_path(tilebase_solver* solver, int rows, int cols, const int* start,
                              const int* goal, const char** moves) {
  return run_query(solver, rows, cols, start, goal, [&](const Grid& from, const Grid& to) {
    require_non_null(moves, "moves");
    const auto found = solver->get_solver().path(from, to, solver->options);
    if (found) *moves = solver->store_text(solver->format_moves(from, *found));
    return found.has_value();
  });
}

tilebase_status tilebase_hint(tilebase_solver* solver, int rows, int cols, const int* start,
                              const int* goal, const char** moves) {
  return run_query(solver, rows, cols, start, goal, [&](const Grid& from, const Grid& to) {
    require_non_null(moves, "moves");
    const auto found = solver->get_solver().hint_slides(from, to, solver->options);
    if (!found) return false;
    std::string text;
    for (const tilebase::Slide move : *found) {
      text.append(text.empty() ? "" : ",").append(solver->format_moves(from, move.get_steps()));
    }
    *moves = solver->store_text(text);
    return true;
  });
}

tilebase_status tilebase_solve(tilebase_solver* solver, int rows, int cols, const int* start,
                               const int* goal, int effort, tilebase_solution* solution) {
  return run_query(solver, rows, cols, start, goal, [&](const Grid& from, const Grid& to) {
    require_non_null(solution, "solution");
    const auto found = solver->get_solver().solve(
        from, to, {effort, solver->options.order, solver->options.progress});
    if (!found) return false;
    *solution = {solver->store_text(solver->format_moves(from, found->moves)),
                 static_cast<int>(found->length()), found->lower_bound, found->optimal() ? 1 : 0};
    return true;
  });
}

tilebase_status tilebase_check(tilebase_solver* solver, int rows, int cols, const int* start,
                               const int* goal, const char* moves, tilebase_grade* grade,
                               int* reached) {
  using tilebase::c::value_or_none;
  return run_query(solver, rows, cols, start, goal, [&](const Grid& from, const Grid& to) {
    require_non_null(grade, "grade");
    const tilebase::Grade found = solver->get_solver().check(
        from, to, require_non_null(moves, "moves"), solver->notation, solver->options);
    *grade = {to_string(found.verdict).data(),
              solver->store_text(found.detail(tilebase::c::format_c_option)),
              solver->store_text(found.reason, 1),
              found.proved ? value_or_none(found.distance) : TILEBASE_NOT_PROVED,
              value_or_none(found.length),
              value_or_none(found.excess),
              value_or_none(found.first_wasted),
              value_or_none(found.first_illegal),
              found.other_convention ? 1 : 0,
              found.remaining_proved ? value_or_none(found.remaining) : TILEBASE_NOT_PROVED};
    if (reached != nullptr) tilebase::c::from_grid(found.reached, reached);
    return true;
  });
}
