#include "solver/batch.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <utility>
#include <vector>

#include "platform/system.hpp"

namespace tilebase {
namespace {

/// Unwinds a search whose result is no longer needed.
struct Cancelled {};

// Not a field of QueryOptions, because a job may also call solve(), or build options of its own.
thread_local IdleThreadCount* idle_batch_threads = nullptr;

class OrderedBatch {
 public:
  OrderedBatch(std::size_t count, const std::function<void(std::size_t, const QueryOptions&)>& work,
               const QueryOptions& options, unsigned idle_thread_count)
      : work_(work),
        options_(options),
        items_(count),
        end_(count),
        idle_threads_(idle_thread_count) {}

  void run_worker() {
    const auto publish = [this](const SearchProgress& progress) {
      const std::scoped_lock lock(mutex_);
      worker_progress_ = progress;
      changed_.notify_one();
    };
    while (run_next_item(publish)) {
      const std::scoped_lock lock(mutex_);
      changed_.notify_one();
    }
    ++idle_threads_;
  }

  /// The calling thread runs items too, and between them delivers those that are done.
  void run_caller(const std::function<void(std::size_t)>& deliver) try {
    bool is_idle = false;
    for (std::size_t index = 0; index < items_.size();) {
      const Item& item = items_[index];
      if (item.is_done) {
        if (item.exception) std::rethrow_exception(item.exception);
        deliver(index++);
      } else if (!run_next_item([this](const SearchProgress& progress) { report(progress); })) {
        if (!std::exchange(is_idle, true)) ++idle_threads_;
        wait_for(item);
      }
      if (callback_exception_) std::rethrow_exception(callback_exception_);
    }
  } catch (...) {
    end_ = 0;
    throw;
  }

 private:
  struct Item {
    std::atomic<bool> is_done = false;
    std::exception_ptr exception;
  };

  /// Returns when `item` is done, or after reporting a worker's progress.
  void wait_for(const Item& item) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return item.is_done || worker_progress_; });
    const std::optional<SearchProgress> progress = std::exchange(worker_progress_, std::nullopt);
    lock.unlock();
    if (progress && options_.progress) options_.progress(*progress);
  }

  /// An exception from the callback belongs to no item, so it ends the batch at once.
  void report(const SearchProgress& progress) try {
    if (options_.progress) options_.progress(progress);
  } catch (...) {
    callback_exception_ = std::current_exception();
    throw Cancelled();
  }

  /// Returns false if no item is left.
  bool run_next_item(const auto& on_progress) {
    const std::size_t index = next_.fetch_add(1);
    if (index >= end_) return false;
    QueryOptions options{.order = options_.order,
                         .node_limit = options_.node_limit,
                         .node_count = options_.node_count};
    options.progress = [&](const SearchProgress& progress) {
      if (index >= end_) throw Cancelled();
      on_progress(progress);
    };
    IdleThreadCount* const outer_batch = std::exchange(idle_batch_threads, &idle_threads_);
    try {
      work_(index, options);
    } catch (...) {
      items_[index].exception = std::current_exception();
      for (std::size_t end = end_; end > index && !end_.compare_exchange_weak(end, index);) {
      }
    }
    idle_batch_threads = outer_batch;
    items_[index].is_done = true;
    return true;
  }

  const std::function<void(std::size_t, const QueryOptions&)>& work_;
  const QueryOptions& options_;
  std::vector<Item> items_;
  std::atomic<std::size_t> next_ = 0;
  // Items from here on are cancelled. A stop_token could not let the earlier ones finish.
  std::atomic<std::size_t> end_;
  IdleThreadCount idle_threads_;
  std::exception_ptr callback_exception_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<SearchProgress> worker_progress_;
};

}  // namespace

IdleThreadCount* get_idle_batch_threads() { return idle_batch_threads; }

void run_batch(unsigned thread_count, std::size_t count,
               const std::function<void(std::size_t, const QueryOptions&)>& work,
               const std::function<void(std::size_t)>& deliver, const QueryOptions& options) {
  const auto worker_count = static_cast<unsigned>(std::min<std::size_t>(thread_count, count));
  OrderedBatch batch(count, work, options, thread_count - worker_count);
  run_on_threads(worker_count, [&](unsigned thread) {
    thread == 0 ? batch.run_caller(deliver) : batch.run_worker();
  });
}

}  // namespace tilebase
