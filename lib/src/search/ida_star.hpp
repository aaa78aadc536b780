// IDA*: the iterative-deepening driver.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <tilebase/moves.hpp>
#include <vector>

#include "search/parallel_iteration.hpp"

namespace tilebase {

enum class SearchMode : std::uint8_t { distance, first_path, count_paths, all_paths };

struct IdaStarRequest {
  SearchMode mode = SearchMode::first_path;
  int lower_bound = 0;  ///< a proved bound on the distance, with the parity of the distance
  int max_bound = INT32_MAX;
  /// The length of a known solution. For a distance, an iteration with this bound is unnecessary.
  std::optional<int> upper_bound;
  /// Optional. Receives the estimated nodes of each iteration, and may return the length of a
  /// solution that it finds in a fraction of their time.
  std::function<std::optional<int>(double)> find_upper_bound;
  /// The search ends as at a node limit, once it is clear that reaching `upper_bound` takes more.
  std::optional<double> max_estimated_nodes;
  Parallelism parallelism;
};

/// Extrapolates the sizes of iterations from the last two.
class NodeEstimator {
 public:
  void add_iteration(int bound, int next_bound, std::uint64_t node_count);
  /// The nodes of the next iteration, or 0 before the first.
  [[nodiscard]] double estimate_next() const { return node_count_ * growth_; }
  /// The nodes of the iterations so far.
  [[nodiscard]] double get_total() const { return total_; }
  /// The nodes from the next iteration to the end of a search for a board at `distance`.
  [[nodiscard]] double estimate_remainder(SearchMode mode, int distance) const;
  /// Whether that whole search is expected to take more than `max_nodes`.
  [[nodiscard]] bool exceeds(double max_nodes, SearchMode mode, int distance) const;

 private:
  int next_bound_ = 0;
  int step_ = 1;
  double node_count_ = 0;
  double total_ = 0;
  double growth_ = 6;
};

struct IdaStarResult {
  SearchStatus status = SearchStatus::ok;
  int bound = 0;  ///< of the last iteration; with an admissible heuristic no solution is shorter
  std::uint64_t solution_count = 0;
  std::vector<Moves> solutions;  ///< for first_path and all_paths, in move order
  NodeEstimator estimator;
};

IdaStarResult run_ida_star(BoundedSearch& search, const IdaStarRequest& request,
                           NodeCounter& counter);

/// For SearchMode::distance. The distance is symmetric, but one direction often has a much smaller
/// tree: this runs both searches while their iterations are small, and then the cheaper one.
std::unique_ptr<BoundedSearch> make_direction_selector(std::unique_ptr<BoundedSearch> forward,
                                                       std::unique_ptr<BoundedSearch> backward);

}  // namespace tilebase
