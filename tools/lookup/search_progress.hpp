#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <optional>
#include <tilebase/query_queue.hpp>
#include <utility>

#include "lookup/context.hpp"

namespace tilebase::tools {

/// Shows a progress bar during the searches of a QueryQueue, and flushes their results promptly.
class SearchProgressDisplay {
 public:
  explicit SearchProgressDisplay(Context& context) : context_(context) {}

  /// The queue must not outlive this object.
  [[nodiscard]] QueryQueue make_queue(QueryQueue::Handlers handlers) {
    if (handlers.search) {
      handlers.search = [this, search = handlers.search](const Query& query,
                                                         const QueryOptions& options) {
        return [this, delivery = search(query, options)] { deliver(delivery); };
      };
    }
    QueryOptions options = context_.query_options;
    options.progress = [this](const SearchProgress& progress) { show_progress(progress); };
    return {context_.solver, std::move(handlers), std::move(options)};
  }

 private:
  void show_progress(const SearchProgress& progress) {
    if (!bar_) {
      context_.out.flush();
      bar_.emplace();
    }
    std::string label = "at least " + format_count(progress.lower_bound, "move");
    if (progress.seconds_left) {
      label += ", about " + format_duration(*progress.seconds_left) + " left";
    }
    bar_->show(progress.share, label);
  }

  static std::string format_duration(double seconds) {
    constexpr double kMaxDays = 1e9;
    const auto format_in = [](double count, const char* unit) {
      return format_count(static_cast<std::uint64_t>(std::ceil(count)), unit);
    };
    if (seconds < 100) return format_in(seconds, "second");
    if (seconds < 100 * 60) return format_in(seconds / 60, "minute");
    if (seconds < 48 * 3600) return format_in(seconds / 3600, "hour");
    return format_in(std::min(seconds / (24 * 3600), kMaxDays), "day");
  }

  /// Flushes periodically, so that a pipe or a Ctrl-C gets the results so far.
  void deliver(const QueryQueue::Delivery& delivery) {
    bar_.reset();
    delivery();
    const auto now = std::chrono::steady_clock::now();
    if (now < next_flush_) return;
    next_flush_ = now + std::chrono::milliseconds(50);
    context_.out.flush();
  }

  Context& context_;
  std::optional<ProgressBar> bar_;
  std::chrono::steady_clock::time_point next_flush_;
};

}  // namespace tilebase::tools
