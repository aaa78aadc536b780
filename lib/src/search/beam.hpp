// Beam search: breadth-first search that keeps only the best nodes of each level.
#pragma once

#include <functional>
#include <tilebase/moves.hpp>

#include "heuristic/beam/scorer.hpp"

namespace tilebase::beam {

struct Limits {
  int width = 1;  ///< the boards of a level
  int levels = 0;
};

/// Takes the boards of each level, one after another.
using LevelVisitor = std::function<void(std::span<const Displacement>)>;

/// Returns the moves to the goal or, if the search stalls, to the best board found. All arithmetic
/// is integer, so the result is the same on every platform.
Moves search(const Scorer& scorer, const Problem& start, Limits limits, const LevelVisitor& visit,
             Metric metric = Metric::single_tile);

}  // namespace tilebase::beam
