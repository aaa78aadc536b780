#include "search/ida_star.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tilebase {
namespace {

class DirectionSelector final : public BoundedSearch {
 public:
  DirectionSelector(std::unique_ptr<BoundedSearch> forward, std::unique_ptr<BoundedSearch> backward)
      : initial_bound_(std::max(forward->get_initial_bound(), backward->get_initial_bound())),
        directions_{{{std::move(forward)}, {std::move(backward)}}} {}

  [[nodiscard]] int get_initial_bound() const override { return initial_bound_; }
  [[nodiscard]] int get_next_bound() const override { return last_search_->get_next_bound(); }

  bool run_iteration(const Iteration& iteration, NodeCounter& counter) override {
    constexpr std::uint64_t kSampleNodes = 10;
    const auto run = [&](const Direction& direction) {
      last_search_ = direction.search.get();
      return last_search_->run_iteration(iteration, counter);
    };
    const Direction& cheaper = *std::ranges::min_element(directions_, {}, &Direction::node_count);
    if (cheaper.node_count >= kSampleNodes) return run(cheaper);
    // If the caller skipped bounds, even this iteration may be too large to run twice.
    if (iteration.bound != next_sample_bound_) {
      return run(directions_[directions_[0].search->get_initial_bound() < initial_bound_ ? 1 : 0]);
    }
    for (Direction& direction : directions_) {
      const std::uint64_t nodes_before = counter.get_statistics().generated;
      if (!run(direction)) return false;
      direction.node_count += counter.get_statistics().generated - nodes_before;
    }
    next_sample_bound_ = get_next_bound();
    return true;
  }

 private:
  struct Direction {
    std::unique_ptr<BoundedSearch> search;
    std::uint64_t node_count = 0;
  };

  int initial_bound_;
  int next_sample_bound_ = initial_bound_;
  std::array<Direction, 2> directions_;
  BoundedSearch* last_search_ = nullptr;
};

}  // namespace

void NodeEstimator::add_iteration(int bound, int next_bound, std::uint64_t node_count) {
  // The ratio of smaller iterations says little about later ones.
  constexpr double kMinSample = 1000;
  const auto nodes = static_cast<double>(node_count);
  if (node_count_ >= kMinSample) growth_ = std::max(nodes / node_count_, 1.5);
  node_count_ = nodes;
  total_ += nodes;
  next_bound_ = next_bound;
  step_ = next_bound - bound;
}

double NodeEstimator::estimate_remainder(SearchMode mode, int distance) const {
  constexpr double kMaxEstimate = 1e30;
  // On average, the first solution comes after a third of the last iteration.
  const double last_fraction = mode == SearchMode::first_path ? 1.0 / 3 : 1;
  double sum = 0;
  double nodes = estimate_next();
  for (int bound = next_bound_; bound < distance && 0 < nodes && sum < kMaxEstimate;
       bound += step_) {
    sum += std::exchange(nodes, nodes * growth_);
  }
  return mode == SearchMode::distance ? sum : sum + last_fraction * nodes;
}

bool NodeEstimator::exceeds(double max_nodes, SearchMode mode, int distance) const {
  // Extrapolating from less than this fraction is too inaccurate.
  constexpr double kMinFraction = 0.01;
  return total_ > kMinFraction * max_nodes &&
         total_ + estimate_remainder(mode, distance) > max_nodes;
}

IdaStarResult run_ida_star(BoundedSearch& search, const IdaStarRequest& request,
                           NodeCounter& counter) {
  const SearchMode mode = request.mode;
  IdaStarResult result{.bound = std::max(search.get_initial_bound(), request.lower_bound)};
  Iteration iteration{.is_exhaustive =
                          mode == SearchMode::count_paths || mode == SearchMode::all_paths};
  iteration.add_solution = [&](std::span<const Move> moves) {
    ++result.solution_count;
    if (mode == SearchMode::first_path || mode == SearchMode::all_paths) {
      result.solutions.emplace_back(std::from_range, moves);
    }
    // Moves count as nodes, so that the node limit also bounds the memory.
    if (iteration.is_exhaustive) static_cast<void>(counter.add_nodes(0, moves.size()));
  };
  int upper_bound = request.upper_bound.value_or(INT32_MAX);
  while (result.bound <= request.max_bound) {
    if (request.find_upper_bound && result.bound < upper_bound) {
      upper_bound =
          std::min(upper_bound,
                   request.find_upper_bound(result.estimator.estimate_next()).value_or(INT32_MAX));
    }
    if (mode == SearchMode::distance && result.bound == upper_bound) {
      result.solution_count = 1;
      break;
    }
    iteration.bound = result.bound;
    counter.begin_iteration(result.bound,
                            upper_bound <= request.max_bound && upper_bound != INT32_MAX
                                ? result.estimator.estimate_remainder(mode, upper_bound)
                                : result.estimator.estimate_next());
    const std::uint64_t nodes_before = counter.get_statistics().generated;
    const std::optional<int> next_bound =
        run_parallel_iteration(search, iteration, counter, request.parallelism);
    if (result.solution_count > 0 && (next_bound || !iteration.is_exhaustive)) {
      counter.check_limits();  // Reports the last nodes.
      break;
    }
    if (!next_bound) {
      result.status = counter.get_status();
      break;
    }
    result.estimator.add_iteration(result.bound, *next_bound,
                                   counter.get_statistics().generated - nodes_before);
    result.bound = *next_bound;
    if (request.max_estimated_nodes &&
        result.estimator.exceeds(*request.max_estimated_nodes, mode, upper_bound)) {
      result.status = SearchStatus::node_limit;
      break;
    }
  }
  return result;
}

std::unique_ptr<BoundedSearch> make_direction_selector(std::unique_ptr<BoundedSearch> forward,
                                                       std::unique_ptr<BoundedSearch> backward) {
  return std::make_unique<DirectionSelector>(std::move(forward), std::move(backward));
}

}  // namespace tilebase
