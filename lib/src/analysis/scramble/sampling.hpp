// The sampling methods for distinct boards. Each is deterministic for a seed, and a larger count
// only appends boards.
#pragma once

#include <functional>
#include <span>
#include <tilebase/error.hpp>
#include <tilebase/solver.hpp>

namespace tilebase {

struct SampleRequest {
  std::uint64_t count = 0;  ///< with those that are skipped
  DistanceRange range;
  std::uint64_t seed = 0;
  bool skips = false;  ///< for messages, as is the next
  bool unsolvable = false;
};

/// Without `is_all`, there may be more than were found.
InputError make_too_few_error(std::uint64_t total, Shape shape, const SampleRequest& request,
                              bool is_all = true);

using BoardsVisitor = std::function<void(std::span<const Board>)>;

/// Up to 12 cells, and uniformly: from all boards, or from those in the range.
void sample_by_index(Board goal, const SampleRequest& request, const BoardsVisitor& visit);
void sample_by_index(const Database& db, Board goal, const SampleRequest& request,
                     const BoardsVisitor& visit);

/// Above 12 cells: uniformly from all boards, or by walks whose ends are proved to be in the range.
void sample_by_shuffle(const Grid& goal, const SampleRequest& request,
                       const ScrambleVisitor& visit);
void sample_by_random_walk(const Solver& solver, const Grid& goal, const SampleRequest& request,
                           const ScrambleVisitor& visit, const QueryOptions& search);

}  // namespace tilebase
