// Searcher: runs the algorithm and the heuristic that the caller names.
#include <tilebase/error.hpp>
#include <tilebase/search.hpp>

#include "domain/limits.hpp"
#include "heuristic/factory.hpp"
#include "notation/names.hpp"
#include "search/a_star.hpp"
#include "search/algorithm_names.hpp"
#include "search/batched_ida_star.hpp"
#include "search/bfs.hpp"
#include "search/grid_domain.hpp"
#include "search/ida_star.hpp"
#include "search/ranked_domain.hpp"
#include "search/tree_domain.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

void require_informed(Algorithm algorithm) {
  if (is_informed(algorithm)) return;
  throw InputError(format_text(
      "the algorithm {} takes no heuristic, weight or counted blank; expected astar or idastar",
      get_algorithm_name(algorithm)));
}

SearchLimits make_limits(const SearchOptions& options) {
  constexpr std::uint64_t kReportInterval = 1 << 18;
  if (!options.progress) return {options.node_limit};
  return {options.node_limit,
          [&options, next_report = std::uint64_t{0}](const SearchStatistics& statistics) mutable {
            if (statistics.generated >= next_report && statistics.generated <= options.node_limit) {
              next_report = statistics.generated + kReportInterval;
              options.progress(static_cast<double>(statistics.generated) /
                               static_cast<double>(options.node_limit));
            }
            return true;
          }};
}

}  // namespace

SearchOptions SearchOptions::choose(Algorithm algorithm, const HeuristicChoice& choice) {
  if (!choice.empty()) require_informed(algorithm);
  return {.algorithm = algorithm, .heuristic = choice.heuristic()};
}

Algorithm parse_algorithm(std::string_view name) {
  return parse_name<Algorithm>(name, kAlgorithmNames, "algorithm");
}

class TILEBASE_HIDDEN Searcher::Impl {
 public:
  /// The goal must be reachable. Returns nothing at a limit.
  std::optional<Moves> find_path(const Grid& start, const Grid& goal, const SearchOptions& options,
                                 NodeCounter& counter) {
    const bool is_bidirectional = options.algorithm == Algorithm::bidirectional;
    const bool can_rank = start.shape().has_table();
    if (!is_informed(options.algorithm) && can_rank) {
      ranked_domain_.reset(start.board(), goal.board(), nullptr);
      return ranked_bfs_.run(ranked_domain_, is_bidirectional, counter);
    }
    if (options.algorithm == Algorithm::astar && can_rank &&
        TileCostTable::supports(options.heuristic.kind)) {
      ranked_domain_.reset(start.board(), goal.board(), &options.heuristic);
      return ranked_a_star_.run(ranked_domain_, counter);
    }
    const Problem problem = Problem::make(start, goal);
    if (!is_informed(options.algorithm)) {
      TreeDomain<ZeroHeuristic> domain(problem);
      return BreadthFirstSearch<decltype(domain)>().run(domain, is_bidirectional, counter);
    }
    return heuristics_.visit(
        options.heuristic, problem,
        [&]<typename Function>(Function heuristic) -> std::optional<Moves> {
          if (options.algorithm == Algorithm::astar) {
            TreeDomain<Function> domain(problem, std::move(heuristic));
            return AStar<TreeDomain<Function>>().run(domain, counter);
          }
          BatchedIdaStar<GridDomain<Function>> search({problem, std::move(heuristic)});
          IdaStarResult result = run_ida_star(search, {}, counter);
          if (result.solutions.empty()) return std::nullopt;
          return std::move(result.solutions.front());
        });
  }

 private:
  HeuristicFactory heuristics_;
  RankedDomain ranked_domain_;
  BreadthFirstSearch<RankedDomain> ranked_bfs_;
  AStar<RankedDomain> ranked_a_star_;
};

Searcher::Searcher() : impl_(std::make_unique<Impl>()) {}

Searcher::~Searcher() = default;

SearchResult Searcher::search(const Grid& start, const Grid& goal, const SearchOptions& options) {
  if (options.heuristic != Heuristic{}) require_informed(options.algorithm);
  require_node_limit(options.node_limit);
  if (!solvable(start, goal)) return {};
  if (start == goal && !is_informed(options.algorithm)) return {Moves{}};
  NodeCounter counter(make_limits(options));
  std::optional<Moves> path = impl_->find_path(start, goal, options, counter);
  if (!counter.check_limits()) {
    throw LimitError("the search exceeded its limit of " + format_count(options.node_limit, "node"),
                     "increase " + OptionRef{OptionRef::Name::node_limit}, 0);
  }
  return {std::move(path), counter.get_statistics().expanded, counter.get_statistics().generated};
}

}  // namespace tilebase
