#pragma once

#include <tilebase/solver.hpp>

#include "solver/limit_exceeded.hpp"
#include "solver/planner.hpp"

namespace tilebase {

/// Solver::solve() without a tablebase. `start` must be able to reach `goal`.
SearchExpected<Solution> find_solution(SearchContext context, const Grid& start, const Grid& goal,
                                       const SolveOptions& options);

}  // namespace tilebase
