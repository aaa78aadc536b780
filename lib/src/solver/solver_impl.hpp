#pragma once

#include <tilebase/solver.hpp>
#include <type_traits>
#include <utility>

#include "domain/limits.hpp"
#include "solver/databases.hpp"
#include "solver/exact_search.hpp"

namespace tilebase {

class TILEBASE_HIDDEN Solver::Impl {
 public:
  explicit Impl(SolverOptions options)
      : databases(std::move(options.db), options.threads, options.metric) {}

  /// Returns probe(db, start, goal) if the size has a tablebase, otherwise `Result{}` if parity
  /// rules the goal out, and otherwise search(exact_search). Throws LimitError.
  template <typename Result>
  Result dispatch(const Grid& start, const Grid& goal, const QueryOptions& options,
                  const auto& probe, const auto& search) const {
    require_same_shape(start.shape(), goal.shape());
    if (const Database* const db = databases.find_tablebase(start.shape())) {
      return probe(*db, start.board(), goal.board());
    }
    if (!solvable(start, goal)) return Result{};
    return get_or_throw(search(make_exact_search(goal, options)));
  }

  [[nodiscard]] ExactSearch make_exact_search(const Grid& goal, const QueryOptions& options) const {
    return {get_search_context(goal.shape()), goal, options};
  }

  [[nodiscard]] SearchContext get_search_context(Shape shape) const {
    return {databases.get_pdb_cache(shape), databases.get_metric(), databases.threads()};
  }

  Databases databases;
};

}  // namespace tilebase
