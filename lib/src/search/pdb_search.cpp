#include "search/pdb_search.hpp"

#include <algorithm>

#include "search/batched_ida_star.hpp"
#include "search/frontier_ida_star.hpp"
#include "search/pdb_domain.hpp"

namespace tilebase {

std::unique_ptr<BoundedSearch> make_pdb_search(const PdbLookups& lookups, const MovePruner& pruner,
                                               const Problem& problem, SearchMode mode) {
  if (!problem.shape.fits_board()) {
    // These iterations are too large to retain.
    using SearchDomain = PdbDomain<kMaxPdbSearchCells>;
    return std::make_unique<BatchedIdaStar<SearchDomain>>(SearchDomain(lookups, pruner, problem));
  }
  constexpr int kCells = Shape::kMaxCells;
  const auto is_sum_of_view = [](const PdbLookups::Term& term) {
    return term.lookups == 1U << term.view;
  };
  const bool is_transposed = problem.shape == problem.shape.transposed() &&
                             lookups.lookup_count == 2 &&
                             std::ranges::all_of(lookups.terms, is_sum_of_view);
  if (!is_transposed) {
    return make_search_for_mode(PdbDomain<kCells>(lookups, pruner, problem), mode);
  }
  // With the file's four terms, a node fits in a cache line.
  return lookups.terms.size() <= 4
             ? make_search_for_mode(PdbDomain<kCells, true, 4>(lookups, pruner, problem), mode)
             : make_search_for_mode(PdbDomain<kCells, true>(lookups, pruner, problem), mode);
}

}  // namespace tilebase
