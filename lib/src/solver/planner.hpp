// The policy for exact search: which heuristic to run IDA* with, and for how many nodes.
//
// A PDB costs more than most single queries. So a query runs on a list of tiers, from linear
// conflict to the largest PDBs, and moves up when the nodes generated exceed the next build cost.
#pragma once

#include <array>
#include <optional>
#include <tilebase/solver.hpp>
#include <vector>

#include "domain/problem.hpp"
#include "pdb/cache.hpp"
#include "search/ida_star.hpp"

namespace tilebase {

enum class FileUse : bool { ignore, use };

/// What a Solver provides for the searches on one size.
struct SearchContext {
  const PdbCache* pdbs = nullptr;  ///< null unless supports_pdbs()
  Metric metric = Metric::single_tile;
  unsigned threads = 1;  ///< 0 for one per core
};

class Planner {
 public:
  /// `node_limit` applies to each tier. The arguments must outlive the planner, and `start` must be
  /// able to reach `goal`.
  Planner(SearchContext context, const Grid& start, const Grid& goal, const QueryOptions& options,
          std::optional<std::uint64_t> node_limit, FileUse file_use);

  /// The status is `ok` or `node_limit`, and depends neither on earlier queries nor on the threads.
  [[nodiscard]] IdaStarResult run(IdaStarRequest request);

  /// The length of the solution that beam search finds in a tenth of the time of `node_count`
  /// nodes, or in its minimum time.
  [[nodiscard]] int find_upper_bound(double node_count);

 private:
  struct Tier {
    std::optional<PdbTier> pdb;   ///< nothing for the heuristic without tables
    std::optional<PdbTier> next;  ///< nothing for the last tier
    std::uint64_t node_budget;
  };

  [[nodiscard]] int find_beam_length(int effort);
  [[nodiscard]] IdleThreadCount& get_idle_threads();
  [[nodiscard]] std::size_t find_first_tier() const;
  [[nodiscard]] bool uses_file(const Tier& tier) const;
  [[nodiscard]] std::unique_ptr<BoundedSearch> make_search(const Tier& tier,
                                                           const IdaStarRequest& request) const;
  /// With `counts_other_queries`, their nodes may interrupt this search before its budget is used.
  [[nodiscard]] IdaStarResult run_tier(const Tier& tier, IdaStarRequest request,
                                       bool counts_other_queries);
  void update_progress(const Tier& tier, const SearchStatistics& statistics, double seconds);
  void report_progress() const;

  SearchContext context_;
  const Grid& start_;
  const Grid& goal_;
  Problem problem_;
  const QueryOptions& options_;
  std::optional<std::uint64_t> node_limit_;
  FileUse file_use_;
  std::vector<Tier> tiers_;
  std::optional<IdleThreadCount> own_threads_;  // Outside a batch.
  SearchProgress progress_;  // Table builds and beam searches repeat the last report.
  std::array<std::optional<int>, SolveOptions::kMaxEffort + 1> beam_lengths_;  // By effort.
};

}  // namespace tilebase
