#pragma once

#include <algorithm>
#include <atomic>
#include <climits>
#include <cstddef>
#include <functional>

#include "platform/system.hpp"

namespace tilebase {

/// Returns `requested`, or for 0 the number of cores available to this process.
inline unsigned resolve_thread_count(unsigned requested) {
  return requested > 0 ? requested : count_usable_cores();
}

/// Calls work(first, last) on ranges that cover 0 to `count`, on this thread and others.
/// An exception reaches the caller once all have stopped.
template <typename Work>
void run_in_parallel(unsigned threads, std::size_t count, std::size_t grain, const Work& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_ranges = [&](unsigned /*thread*/) {
    for (std::size_t first = next.fetch_add(grain); first < count; first = next.fetch_add(grain)) {
      work(first, std::min(first + grain, count));
    }
  };
  const std::size_t ranges = (count + grain - 1) / grain;
  run_on_threads(std::min<std::size_t>(threads, ranges), take_ranges);
}

/// The number of further threads that work may start. The items of a batch share one.
using IdleThreadCount = std::atomic<unsigned>;

/// Takes up to `max_count` of them for its lifetime.
class BorrowedThreads {
 public:
  explicit BorrowedThreads(IdleThreadCount& idle, unsigned max_count = UINT_MAX) : idle_(idle) {
    const unsigned available = idle.exchange(0);
    count_ = std::min(available, max_count);
    idle += available - count_;
  }
  BorrowedThreads(const BorrowedThreads&) = delete;
  BorrowedThreads& operator=(const BorrowedThreads&) = delete;
  ~BorrowedThreads() { idle_ += count_; }

  [[nodiscard]] unsigned get_count() const { return count_; }

 private:
  IdleThreadCount& idle_;
  unsigned count_;
};

using Poll = std::function<void()>;

/// Calls job(index, job_poll) for each index below `count`, on this thread and others. A job must
/// call `job_poll` periodically: it calls `poll` on this thread, and unwinds the job after any
/// exception, which then reaches the caller.
void run_cancellable_jobs(unsigned threads, std::size_t count, const Poll& poll,
                          const std::function<void(std::size_t, const Poll&)>& job);

}  // namespace tilebase
