#include "solver/solution.hpp"

#include <algorithm>

#include "solver/exact_search.hpp"
#include "solver/short_solution.hpp"

namespace tilebase {
namespace {

std::uint64_t get_effort_nodes(int effort) {
  constexpr std::uint64_t kNodesAtEffort0 = 2400;  // A tenth of the time of the beam.
  return kNodesAtEffort0 * get_effort_factor(effort);
}

/// Most of the effort's time where PDBs are likely to complete the proof.
std::optional<std::uint64_t> get_proof_node_limit(const Problem& problem, Metric metric,
                                                  int effort) {
  const std::uint64_t nodes = get_effort_nodes(effort);
  if (problem.shape.is_always_exact()) return std::nullopt;
  if (problem.shape.fits_board()) return std::min(80 * nodes, QueryOptions::kDefaultNodeLimit);
  return is_intractable(problem, metric) ? std::min(nodes, kReducedNodeLimit) : nodes;
}

}  // namespace

SearchExpected<Solution> find_solution(SearchContext context, const Grid& start, const Grid& goal,
                                       const SolveOptions& options) {
  const Problem problem = Problem::make(start, goal);
  const Metric metric = context.metric;
  if (start.shape().cells() > kMaxSearchCells) {
    return std::unexpected(make_cell_limit(problem, metric));
  }
  const QueryOptions query{.order = options.order,
                           .threads = options.threads,
                           .progress = options.progress,
                           .node_count = options.node_count};
  const auto find_proof = [&](const PdbCache* pdbs, std::optional<std::uint64_t> node_limit,
                              const IdaStarRequest& request) {
    // Under a limit the file is ignored, so that the moves do not depend on its presence.
    return Planner({pdbs, metric, context.threads}, start, goal, query, node_limit,
                   node_limit ? FileUse::ignore : FileUse::use)
        .run(request);
  };
  // Above 16 cells most boards are out of reach, so PDBs wait until the beam has shown otherwise.
  const bool defers_pdbs = context.pdbs != nullptr && !start.shape().fits_board();
  IdaStarResult proof = find_proof(defers_pdbs ? nullptr : context.pdbs,
                                   get_proof_node_limit(problem, metric, options.effort), {});
  if (proof.status == SearchStatus::ok) {
    return Solution{proof.solutions.front(), proof.bound, metric};
  }

  const auto report_progress = [&](double fraction) {
    if (options.progress) options.progress({.lower_bound = proof.bound, .share = fraction});
  };
  Solution solution{find_short_solution(problem, options.effort, metric, report_progress),
                    proof.bound, metric};
  if (!defers_pdbs || solution.optimal()) return solution;

  constexpr double kPdbSpeedup = 200;  // The nodes of linear conflict for one node with PDBs.
  const auto length = static_cast<int>(solution.length());
  const std::uint64_t node_limit = 10 * get_effort_nodes(options.effort);
  const double max_estimate = 2 * static_cast<double>(node_limit);
  const double estimate = proof.estimator.estimate_remainder(SearchMode::first_path, length);
  if (estimate > kPdbSpeedup * max_estimate) return solution;
  proof = find_proof(context.pdbs, node_limit,
                     {.upper_bound = length, .max_estimated_nodes = max_estimate});
  if (proof.status == SearchStatus::ok) solution.moves = proof.solutions.front();
  solution.lower_bound = std::max(solution.lower_bound, proof.bound);
  return solution;
}

}  // namespace tilebase
