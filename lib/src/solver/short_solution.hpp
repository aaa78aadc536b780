// A solution that is short, with no proof that none is shorter.
#pragma once

#include <tilebase/moves.hpp>
#include <tilebase/progress.hpp>

#include "domain/problem.hpp"

namespace tilebase {

/// The work of `effort` relative to effort 0.
int get_effort_factor(int effort);

/// `start` must have a solution, and up to 10,000 cells.
Moves find_short_solution(const Problem& start, int effort, Metric metric,
                          const Progress& progress = {});

/// Searches only from the start to the goal, in about half of that time on a small board.
Moves find_forward_solution(const Problem& start, int effort, Metric metric,
                            const Progress& progress);

}  // namespace tilebase
