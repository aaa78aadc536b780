#pragma once

#include <memory>
#include <tilebase/board.hpp>

#include "domain/problem.hpp"
#include "pdb/cache.hpp"
#include "search/ida_star.hpp"

namespace tilebase {

/// IDA* on additive PDBs, with the move order of `pruner`. Both must outlive the search.
/// Throws DamagedDatabase if a PDB has no path from the start to its goal.
std::unique_ptr<BoundedSearch> make_pdb_search(const PdbLookups& lookups, const MovePruner& pruner,
                                               const Problem& problem, SearchMode mode);

/// The same in the multi-tile metric.
std::unique_ptr<BoundedSearch> make_pdb_search(const LineClassLookups& lookups, Board start,
                                               Board goal, SearchMode mode, MoveOrder order);

}  // namespace tilebase
