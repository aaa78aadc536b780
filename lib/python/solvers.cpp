#include "solvers.hpp"

#include <map>
#include <utility>

namespace tilebase::python {
namespace {

/// By `db` and metric. Never destroyed, since a daemon thread may outlive the module.
auto& solvers = *new std::map<std::pair<std::string, Metric>, Solver>;

}  // namespace

Solver get_solver(nb::handle db, std::string_view metric) {
  const auto location = db.is_none() ? std::nullopt : std::optional(absolute(to_path(db)));
  const std::pair key(location ? location->native() : "", parse_metric(metric));
  const auto found = solvers.find(key);
  if (found != solvers.end()) return found->second;
  return solvers.emplace(key, SolverOptions{.db = location, .metric = key.second}).first->second;
}

void clear_solvers() { solvers.clear(); }

GoalAndTable to_table(nb::handle goal, nb::handle size, nb::handle db, std::string_view metric) {
  const Grid target = to_goal(goal, to_shape(size));
  return {get_solver(db, metric).database(target.shape()), target.board()};
}

}  // namespace tilebase::python
