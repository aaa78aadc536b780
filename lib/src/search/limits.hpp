// The limits and the statistics that every search algorithm shares.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace tilebase {

struct SearchStatistics {
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;  ///< without the successor that undoes the last move
  int bound = 0;                ///< of the current IDA* iteration
  double estimated_total = 0;   ///< of `generated` at the end of an IDA* search, or 0
};

struct SearchLimits {
  static constexpr std::uint64_t kUnlimited = UINT64_MAX;

  std::uint64_t max_nodes = kUnlimited;  ///< compared with SearchStatistics::generated
  /// Optional. Called at each check of the limits; returns false to interrupt the search.
  std::function<bool(const SearchStatistics&)> poll;
};

/// `paused` is internal to IDA*, which then divides the rest of its iteration into subtrees.
enum class SearchStatus : std::uint8_t { ok, node_limit, interrupted, paused };

/// Counts the nodes of one search, and checks its limits at intervals.
class NodeCounter {
 public:
  explicit NodeCounter(SearchLimits limits = {}) : limits_(std::move(limits)) {}

  [[nodiscard]] const SearchStatistics& get_statistics() const { return statistics_; }
  /// The result of the last check.
  [[nodiscard]] SearchStatus get_status() const { return status_; }

  /// Returns false if the search must stop.
  [[nodiscard]] bool add_nodes(std::uint64_t expanded, std::uint64_t generated) {
    statistics_.expanded += expanded;
    statistics_.generated += generated;
    return statistics_.generated < next_check_ || check_limits_and_pause();
  }

  /// Returns false if the search must stop.
  [[gnu::noinline]] bool check_limits() {
    next_check_ = statistics_.generated + kCheckInterval;
    const bool is_interrupted = limits_.poll && !limits_.poll(statistics_);
    status_ = is_interrupted ? SearchStatus::interrupted : SearchStatus::ok;
    if (statistics_.generated > limits_.max_nodes) status_ = SearchStatus::node_limit;
    return status_ == SearchStatus::ok;
  }

  void begin_iteration(int bound, double estimated_remainder) {
    statistics_.bound = bound;
    statistics_.estimated_total = static_cast<double>(statistics_.generated) + estimated_remainder;
  }

  /// Makes add_nodes() stop the search after about `node_count` more nodes.
  void pause_after(std::uint64_t node_count) { pause_at_ = statistics_.generated + node_count; }

 private:
  static constexpr std::uint64_t kCheckInterval = 1 << 10;

  [[gnu::noinline]] bool check_limits_and_pause() {
    if (check_limits() && statistics_.generated >= pause_at_) status_ = SearchStatus::paused;
    return status_ == SearchStatus::ok;
  }

  SearchLimits limits_;
  SearchStatistics statistics_;
  std::uint64_t next_check_ = kCheckInterval;
  std::uint64_t pause_at_ = SearchLimits::kUnlimited;
  SearchStatus status_ = SearchStatus::ok;
};

}  // namespace tilebase
