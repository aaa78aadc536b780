// The list of built-in heuristics: their names and their construction.
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include "heuristic/additive_pdb.hpp"
#include "heuristic/linear_conflict.hpp"
#include "heuristic/weighted.hpp"

namespace tilebase {

/// By Heuristic::Kind.
inline constexpr auto kHeuristicNames =
    std::to_array<std::string_view>({"manhattan", "misplaced", "linear-conflict", "patterns"});

/// Caches the last PdbSet, which costs more than most searches.
class HeuristicFactory {
 public:
  /// Returns visit(heuristic), with the HeuristicFunction that `options` selects for `problem`.
  auto visit(const Heuristic& options, const Problem& problem, const auto& visit) {
    switch (options.kind) {
      case Heuristic::Kind::misplaced:
        return visit(WeightedHeuristic<MisplacedHeuristic, get_misplaced_cost>(
            MisplacedHeuristic(problem), options, problem));
      case Heuristic::Kind::linear_conflict:
        return visit(WeightedHeuristic(LinearConflictHeuristic(problem), options, problem));
      case Heuristic::Kind::patterns:
        // On a larger board each pattern is one tile, which is the Manhattan distance.
        if (problem.shape.cells() > kMaxPatternCells) break;
        return visit(
            WeightedHeuristic(AdditivePdbHeuristic(get_pdbs(problem), problem), options, problem));
      case Heuristic::Kind::manhattan: break;
    }
    return visit(WeightedHeuristic(ManhattanHeuristic(problem), options, problem));
  }

 private:
  const PdbSet& get_pdbs(const Problem& problem) {
    if (!pdbs_ || !pdbs_->supports(problem)) {
      pdbs_ = std::make_unique<PdbSet>(problem.shape, problem.blank_goal);
    }
    return *pdbs_;
  }

  std::unique_ptr<PdbSet> pdbs_;
};

}  // namespace tilebase
