// The interface of one IDA* iteration.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <tilebase/moves.hpp>
#include <vector>

#include "search/limits.hpp"

namespace tilebase {

class BoundedSearch;

/// The rest of a paused iteration, in the order of the search. Each is valid for one call of
/// run_iteration(), with the same bound, and shares nothing with the others.
using Subtrees = std::vector<std::unique_ptr<BoundedSearch>>;

struct Iteration {
  int bound = 0;
  /// Whether every solution is needed. If not, the first one ends the iteration.
  bool is_exhaustive = false;
  std::function<void(std::span<const Move>)> add_solution;
  Subtrees* remainder = nullptr;  ///< receives the subtrees if the NodeCounter pauses the search
};

/// A problem with a heuristic, searched up to one bound at a time.
class BoundedSearch {
 public:
  BoundedSearch() = default;
  BoundedSearch(const BoundedSearch&) = delete;
  BoundedSearch& operator=(const BoundedSearch&) = delete;
  virtual ~BoundedSearch() = default;

  /// The heuristic value of the start.
  [[nodiscard]] virtual int get_initial_bound() const = 0;
  /// Valid after an iteration without a solution. If it was paused, the next bound is the minimum
  /// of this and those of its subtrees.
  [[nodiscard]] virtual int get_next_bound() const = 0;
  /// `iteration.bound` must be at least the initial bound, and for an admissible heuristic at most
  /// the distance. Returns false if the counter or the first solution ended the iteration early.
  virtual bool run_iteration(const Iteration& iteration, NodeCounter& counter) = 0;
};

}  // namespace tilebase
