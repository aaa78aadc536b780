// The same queries through each algorithm and heuristic.
#include <array>
#include <tilebase/error.hpp>
#include <tilebase/search.hpp>
#include <utility>

#include "domain/metric.hpp"
#include "heuristic/factory.hpp"
#include "platform/system.hpp"
#include "search/algorithm_names.hpp"

namespace tilebase {
namespace {

constexpr auto kConfigurations = std::to_array<std::pair<Algorithm, Heuristic::Kind>>({
    {Algorithm::bfs, {}},
    {Algorithm::bidirectional, {}},
    {Algorithm::astar, Heuristic::Kind::misplaced},
    {Algorithm::astar, Heuristic::Kind::manhattan},
    {Algorithm::astar, Heuristic::Kind::linear_conflict},
    {Algorithm::astar, Heuristic::Kind::patterns},
    {Algorithm::idastar, Heuristic::Kind::manhattan},
    {Algorithm::idastar, Heuristic::Kind::linear_conflict},
    {Algorithm::idastar, Heuristic::Kind::patterns},
});

void add_result(Comparison::Row& row, const SearchResult& result, double seconds) {
  const auto queries = static_cast<double>(++row.queries);
  row.mean_expanded += (static_cast<double>(result.expanded) - row.mean_expanded) / queries;
  row.mean_generated += (static_cast<double>(result.generated) - row.mean_generated) / queries;
  row.mean_seconds += (seconds - row.mean_seconds) / queries;
  if ((result.moves ? std::ssize(*result.moves) : -1) != row.distance.value_or(-1)) ++row.wrong;
}

}  // namespace

Comparison::Comparison(SearchOptions options) : options_(std::move(options)) {}

void Comparison::add(const Database& db, Board start, Board goal) {
  require_single_tile(db.metric(), "Comparison");
  add(db.distance(start, goal), start, goal);
}

void Comparison::add(const Solver& solver, const Grid& start, const Grid& goal) {
  require_single_tile(solver.metric(), "Comparison");
  add(solver.distance(start, goal), start, goal);
}

void Comparison::add(std::optional<int> distance, const Grid& start, const Grid& goal) {
  // A copy, so that an exception leaves no query counted for only some algorithms.
  const auto found = rows_.find(distance);
  std::vector<Row> rows =
      found != rows_.end() ? found->second : std::vector<Row>(kConfigurations.size());
  for (std::size_t i = 0; i < kConfigurations.size(); ++i) {
    const auto [algorithm, kind] = kConfigurations[i];
    SearchOptions options = options_;
    options.algorithm = algorithm;
    options.heuristic.kind = kind;
    if (!is_informed(algorithm)) options.heuristic = {};
    Row& row = rows[i];
    row.distance = distance;
    row.algorithm = get_algorithm_name(algorithm);
    if (is_informed(algorithm)) row.heuristic = kHeuristicNames.at(static_cast<std::size_t>(kind));
    // A search from the goal builds the PDBs, which are excluded from the time.
    if (kind == Heuristic::Kind::patterns) static_cast<void>(searcher_.search(goal, goal, options));
    const double began = get_monotonic_seconds();
    try {
      const SearchResult result = searcher_.search(start, goal, options);
      add_result(row, result, get_monotonic_seconds() - began);
    } catch (const LimitError&) {
      ++row.stopped;
    }
  }
  rows_[distance] = std::move(rows);
}

std::vector<Comparison::Row> Comparison::rows() const {
  std::vector<Row> all;
  for (const auto& [distance, rows] : rows_) all.append_range(rows);
  return all;
}

}  // namespace tilebase
