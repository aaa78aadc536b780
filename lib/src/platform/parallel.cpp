#include "platform/parallel.hpp"

namespace tilebase {

void run_cancellable_jobs(unsigned threads, std::size_t count, const Poll& poll,
                          const std::function<void(std::size_t, const Poll&)>& job) {
  struct JobCancelled {};
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> is_cancelled = false;
  run_on_threads(std::min<std::size_t>(threads, count), [&](unsigned thread) {
    const Poll job_poll = [&] {
      if (is_cancelled) throw JobCancelled();
      if (thread == 0) poll();
    };
    try {
      for (std::size_t index = next++; index < count; index = next++) job(index, job_poll);
    } catch (const JobCancelled&) {
      return;  // Another thread throws the cause.
    } catch (...) {
      is_cancelled = true;
      throw;
    }
  });
}

}  // namespace tilebase
