// The single queries of a Solver. Its batches are in batch_queries.cpp, and its grading,
// explanations and scrambles in analysis/.
#include <stdexcept>

#include "domain/metric.hpp"
#include "solver/solution.hpp"
#include "solver/solver_impl.hpp"
#include "tablebase/search_path.hpp"
#include "util/format.hpp"

namespace tilebase {

Solver::Solver(SolverOptions options) : impl_(std::make_shared<Impl>(std::move(options))) {}

Metric Solver::metric() const { return impl_->databases.get_metric(); }

std::optional<int> Solver::distance(const Grid& start, const Grid& goal,
                                    const QueryOptions& options) const {
  return impl_->dispatch<std::optional<int>>(
      start, goal, options,
      [](const Database& db, Board from, Board to) { return db.distance(from, to); },
      [&](const ExactSearch& search) { return search.find_distance(start); });
}

std::optional<Moves> Solver::path(const Grid& start, const Grid& goal,
                                  const QueryOptions& options) const {
  return impl_->dispatch<std::optional<Moves>>(
      start, goal, options,
      [&](const Database& db, Board from, Board to) {
        return tilebase::path(db, from, to, options.order);
      },
      [&](const ExactSearch& search) { return search.find_path(start); });
}

void Solver::all_paths(const Grid& start, const Grid& goal,
                       const std::function<void(std::span<const Move>)>& visit,
                       const QueryOptions& options) const {
  // A tablebase streams its paths, and a search returns them all at once.
  const auto paths = impl_->dispatch<std::vector<Moves>>(
      start, goal, options,
      [&](const Database& db, Board from, Board to) {
        tilebase::all_paths(db, from, to, visit, options.order);
        return std::vector<Moves>{};
      },
      [&](const ExactSearch& search) { return search.find_all_paths(start); });
  for (const Moves& moves : paths) visit(moves);
}

std::uint64_t Solver::count_paths(const Grid& start, const Grid& goal,
                                  const QueryOptions& options) const {
  return impl_->dispatch<std::uint64_t>(
      start, goal, options, tilebase::count_paths,
      [&](const ExactSearch& search) { return search.count_paths(start); });
}

std::optional<std::vector<Slide>> Solver::hint_slides(const Grid& start, const Grid& goal,
                                                      const QueryOptions& options) const {
  return impl_->dispatch<std::optional<std::vector<Slide>>>(
      start, goal, options,
      [&](const Database& db, Board from, Board to) {
        return tilebase::hint_slides(db, from, to, options.order);
      },
      [&](const ExactSearch& search) { return search.find_first_moves(start); });
}

std::optional<Moves> Solver::hint(const Grid& start, const Grid& goal,
                                  const QueryOptions& options) const {
  return hint_slides(start, goal, options).transform(get_directions);
}

std::optional<Solution> Solver::solve(const Grid& start, const Grid& goal,
                                      const SolveOptions& options) const {
  if (options.effort < 0 || options.effort > SolveOptions::kMaxEffort) {
    throw InputError(format_text("the effort is {}; expected a value from 0 to {}", options.effort,
                                 SolveOptions::kMaxEffort));
  }
  if (!solvable(start, goal)) return std::nullopt;
  Solution solution{.metric = metric()};
  if (const Database* const db = impl_->databases.find_tablebase(start.shape())) {
    solution.moves = tilebase::path(*db, start.board(), goal.board(), options.order).value();
    solution.lower_bound = static_cast<int>(solution.length());
  } else {
    solution =
        get_or_throw(find_solution(impl_->get_search_context(goal.shape()), start, goal, options));
  }
  if (apply_moves(start, solution.moves) != goal) {
    throw std::logic_error("internal error in tilebase: the solution does not reach the goal");
  }
  return solution;
}

bool Solver::has_table(Shape shape) const {
  return impl_->databases.find_tablebase(shape) != nullptr;
}

const Database& Solver::database(Shape shape) const {
  require_table_size(shape);
  if (const Database* const db = impl_->databases.find_tablebase(shape)) return *db;
  throw make_missing_file_error(shape, metric());
}

void Solver::require_named_database() const { impl_->databases.require_named(); }

}  // namespace tilebase
