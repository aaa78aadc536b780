// The exact queries for one goal without a tablebase, and their default node limits.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "domain/problem.hpp"
#include "solver/limit_exceeded.hpp"
#include "solver/planner.hpp"

namespace tilebase {

inline constexpr int kMaxSearchCells = 100 * 100;
/// The node limit where an exact search is unlikely to succeed, or its result is not essential.
inline constexpr std::uint64_t kReducedNodeLimit = 500'000;

/// True above 16 cells if Manhattan distance minus misplaced tiles exceeds 60, or 75 with PDBs. A
/// random 5x5 has about 53.
bool is_intractable(const Problem& problem, Metric metric);

/// For a board above kMaxSearchCells.
LimitExceeded make_cell_limit(const Problem& problem, Metric metric);

/// Every `start` must be able to reach the goal.
class ExactSearch {
 public:
  /// The arguments must outlive this object.
  ExactSearch(SearchContext context, const Grid& goal, const QueryOptions& options)
      : context_(context), goal_(goal), options_(options) {}

  /// Makes kReducedNodeLimit the default limit, for the sizes that have one.
  void reduce_default_limit() { is_reduced_ = true; }

  /// `upper_bound` is the length of a known solution, which may save the last iteration.
  [[nodiscard]] SearchExpected<int> find_distance(const Grid& start,
                                                  std::optional<int> upper_bound = {}) const;
  [[nodiscard]] SearchExpected<Moves> find_path(const Grid& start) const;
  [[nodiscard]] SearchExpected<std::vector<Moves>> find_all_paths(const Grid& start) const;
  [[nodiscard]] SearchExpected<std::uint64_t> count_paths(const Grid& start) const;
  [[nodiscard]] SearchExpected<std::vector<Slide>> find_first_moves(const Grid& start) const;
  /// `distance` must be a lower bound on the distance of `start`, and in the single-tile metric
  /// have the same parity.
  [[nodiscard]] SearchExpected<bool> has_distance(const Grid& start, int distance) const;

 private:
  [[nodiscard]] SearchExpected<IdaStarResult> run(const Grid& start,
                                                  const IdaStarRequest& request) const;
  [[nodiscard]] SearchExpected<IdaStarResult> run_at_distance(const Grid& start,
                                                              SearchMode mode) const;
  [[nodiscard]] std::optional<std::uint64_t> get_node_limit(const Grid& start) const;

  SearchContext context_;
  const Grid& goal_;
  const QueryOptions& options_;
  bool is_reduced_ = false;
};

}  // namespace tilebase
