#include "solver/exact_search.hpp"

#include <algorithm>
#include <utility>

#include "domain/limits.hpp"
#include "domain/metric.hpp"
#include "heuristic/crossings.hpp"
#include "heuristic/tile_cost.hpp"

namespace tilebase {

bool is_intractable(const Problem& problem, Metric metric) {
  const int max_difference = supports_pdbs(problem.shape, metric) ? 75 : 60;
  return !problem.shape.fits_board() &&
         get_manhattan_distance(problem) - MisplacedHeuristic(problem).get_value() > max_difference;
}

LimitExceeded make_cell_limit(const Problem& problem, Metric metric) {
  return {LimitExceeded::Cause::cell_count, kMaxSearchCells,
          metric == Metric::multi_tile ? CrossingHeuristic(problem).get_value()
                                       : get_manhattan_distance(problem)};
}

std::optional<std::uint64_t> ExactSearch::get_node_limit(const Grid& start) const {
  require_node_limit(options_.node_limit);
  const Shape shape = goal_.shape();
  if (options_.node_limit == QueryOptions::kUnlimited) return std::nullopt;
  if (options_.node_limit || shape.is_always_exact()) return options_.node_limit;
  if (is_reduced_ || is_intractable(Problem::make(start, goal_), context_.metric)) {
    return kReducedNodeLimit;
  }
  if (supports_pdbs(shape, context_.metric)) return QueryOptions::kDefaultNodeLimit;
  // About ten seconds: a linear-conflict node scans a row or a column, so it costs more than a PDB
  // node, and more on a longer side.
  constexpr std::uint64_t kLinearConflictNodes = 170'000'000;
  return kLinearConflictNodes / (1 + std::max(shape.rows(), shape.cols()) / 20);
}

SearchExpected<IdaStarResult> ExactSearch::run(const Grid& start,
                                               const IdaStarRequest& request) const {
  if (goal_.shape().cells() > kMaxSearchCells) {
    return std::unexpected(make_cell_limit(Problem::make(start, goal_), context_.metric));
  }
  const std::optional<std::uint64_t> node_limit = get_node_limit(start);
  Planner planner(context_, start, goal_, options_, node_limit, FileUse::use);
  IdaStarResult result = planner.run(request);
  if (result.status == SearchStatus::ok) return result;

  const auto limit = static_cast<double>(node_limit.value());
  const int upper_bound =
      std::min(request.upper_bound.value_or(INT32_MAX), planner.find_upper_bound(limit));
  if (request.mode == SearchMode::distance && upper_bound == result.bound) {
    return IdaStarResult{.bound = upper_bound, .solution_count = 1};
  }
  const double estimate =
      result.estimator.get_total() + result.estimator.estimate_remainder(request.mode, upper_bound);
  const bool is_reduced = !options_.node_limit && node_limit == kReducedNodeLimit;
  return std::unexpected(LimitExceeded{
      is_reduced ? LimitExceeded::Cause::intractable : LimitExceeded::Cause::node_limit,
      node_limit.value(), result.bound, upper_bound,
      estimate > 0 ? std::max(estimate, 1.25 * limit) : 0});
}

SearchExpected<IdaStarResult> ExactSearch::run_at_distance(const Grid& start,
                                                           SearchMode mode) const {
  return find_distance(start).and_then([&](int distance) { return run(start, {mode, distance}); });
}

SearchExpected<int> ExactSearch::find_distance(const Grid& start,
                                               std::optional<int> upper_bound) const {
  return run(start, {.mode = SearchMode::distance, .upper_bound = upper_bound})
      .transform([](const IdaStarResult& result) { return result.bound; });
}

SearchExpected<Moves> ExactSearch::find_path(const Grid& start) const {
  return run(start, {SearchMode::first_path}).transform([](IdaStarResult&& result) {
    return std::move(std::move(result).solutions.front());
  });
}

SearchExpected<std::vector<Moves>> ExactSearch::find_all_paths(const Grid& start) const {
  return run_at_distance(start, SearchMode::all_paths).transform([](IdaStarResult&& result) {
    return std::move(result).solutions;
  });
}

SearchExpected<std::uint64_t> ExactSearch::count_paths(const Grid& start) const {
  return run_at_distance(start, SearchMode::count_paths).transform([](const IdaStarResult& result) {
    return result.solution_count;
  });
}

SearchExpected<bool> ExactSearch::has_distance(const Grid& start, int distance) const {
  return run(start, {SearchMode::distance, distance, distance})
      .transform([](const IdaStarResult& result) { return result.solution_count > 0; });
}

SearchExpected<std::vector<Slide>> ExactSearch::find_first_moves(const Grid& start) const {
  const SearchExpected<Moves> path = find_path(start);
  if (!path) return std::unexpected(path.error());
  std::vector<Slide> first_moves;
  if (path->empty()) return first_moves;
  const auto distance = static_cast<int>(count_moves(*path, context_.metric));
  const Slide first{path->front(),
                    static_cast<int>(get_move_prefix(*path, 1, context_.metric).size())};
  for (const Slide slide : legal_slides(start, context_.metric, options_.order)) {
    // The path is the first in move order, so no earlier move is optimal.
    const SearchExpected<bool> is_optimal =
        first_moves.empty() ? slide == first
                            : has_distance(apply_moves(start, slide.get_steps()), distance - 1);
    if (!is_optimal) {
      return std::unexpected(LimitExceeded{LimitExceeded::Cause::first_moves,
                                           is_optimal.error().limit, distance, distance});
    }
    if (*is_optimal) first_moves.push_back(slide);
  }
  return first_moves;
}

}  // namespace tilebase
