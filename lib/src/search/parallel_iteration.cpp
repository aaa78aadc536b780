#include "search/parallel_iteration.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <list>
#include <mutex>
#include <utility>

#include "platform/system.hpp"

namespace tilebase {
namespace {

class SubtreeScheduler {
 public:
  SubtreeScheduler(const Iteration& iteration, NodeCounter& counter, Parallelism parallelism,
                   int next_bound)
      : iteration_(iteration),
        counter_(counter),
        idle_threads_(*parallelism.idle_threads),
        nodes_per_task_(parallelism.nodes_per_task),
        next_bound_(next_bound) {}

  std::optional<int> run(Subtrees subtrees) {
    insert_tasks(tasks_.end(), std::move(subtrees));
    run_caller();
    return is_complete_ ? std::optional(next_bound_) : std::nullopt;
  }

 private:
  struct Task {
    std::unique_ptr<BoundedSearch> search;  // Null once a thread has taken it.
    bool is_done = false;
    SearchStatistics statistics;
    std::vector<Moves> solutions;
    int next_bound = 0;
    std::exception_ptr exception;
  };

  void insert_tasks(std::list<Task>::iterator position, Subtrees subtrees) {
    for (std::unique_ptr<BoundedSearch>& subtree : subtrees) {
      tasks_.emplace(position, std::move(subtree));
    }
  }

  /// Threads of a batch may become idle at any time, so this looks for them after every task.
  void run_caller() try {
    while (commit_tasks()) {
      if (const BorrowedThreads helpers(idle_threads_); helpers.get_count() > 0) {
        run_on_threads(1 + helpers.get_count(),
                       [this](unsigned thread) { thread == 0 ? run_caller() : run_helper(); });
        return;
      }
      run_next_task([this] { return tasks_.front().is_done; });
    }
    stop();
  } catch (...) {
    stop();
    throw;
  }

  void run_helper() {
    while (run_next_task([this] { return is_stopped_; })) {
    }
  }

  void stop() {
    const std::scoped_lock lock(mutex_);
    is_stopped_ = true;
    changed_.notify_all();
  }

  /// Waits for a task and runs it. Returns false if `must_return` holds first.
  bool run_next_task(const auto& must_return) {
    std::unique_lock lock(mutex_);
    auto task = tasks_.end();
    changed_.wait(lock, [&] {
      task = std::ranges::find_if(tasks_, [](const Task& one) { return one.search != nullptr; });
      return must_return() || task != tasks_.end();
    });
    if (must_return()) return false;
    const std::unique_ptr<BoundedSearch> search = std::move(task->search);
    lock.unlock();
    try {
      Subtrees remainder = run_task(*search, *task);
      lock.lock();
      insert_tasks(std::next(task), std::move(remainder));
    } catch (...) {
      if (!lock) lock.lock();
      task->exception = std::current_exception();
    }
    task->is_done = true;
    changed_.notify_all();
    return true;
  }

  Subtrees run_task(BoundedSearch& search, Task& task) const {
    Subtrees remainder;
    NodeCounter counter;
    counter.pause_after(nodes_per_task_);
    const auto add_solution = [&](std::span<const Move> moves) {
      task.solutions.emplace_back(std::from_range, moves);
    };
    search.run_iteration({iteration_.bound, iteration_.is_exhaustive, add_solution, &remainder},
                         counter);
    task.statistics = counter.get_statistics();
    task.next_bound = search.get_next_bound();
    return remainder;
  }

  /// Takes the results of the finished tasks at the front. Returns false if the iteration is over.
  bool commit_tasks() {
    for (;;) {
      std::unique_lock lock(mutex_);
      is_complete_ = tasks_.empty();
      if (is_complete_ || !tasks_.front().is_done) return !is_complete_;
      const Task task = std::move(tasks_.front());
      tasks_.pop_front();
      lock.unlock();

      if (task.exception) std::rethrow_exception(task.exception);
      static_cast<void>(counter_.add_nodes(task.statistics.expanded, task.statistics.generated));
      for (const Moves& solution : task.solutions) iteration_.add_solution(solution);
      if (!task.solutions.empty() && !iteration_.is_exhaustive) return false;
      if (!counter_.check_limits()) return false;
      next_bound_ = std::min(next_bound_, task.next_bound);
    }
  }

  const Iteration& iteration_;
  NodeCounter& counter_;
  IdleThreadCount& idle_threads_;
  std::uint64_t nodes_per_task_;
  int next_bound_;
  bool is_complete_ = false;
  std::mutex mutex_;  // Guards the next three.
  std::condition_variable changed_;
  std::list<Task> tasks_;
  bool is_stopped_ = false;
};

}  // namespace

std::optional<int> run_parallel_iteration(BoundedSearch& search, Iteration iteration,
                                          NodeCounter& counter, Parallelism parallelism) {
  Subtrees remainder;
  iteration.remainder = &remainder;
  if (parallelism.idle_threads != nullptr) counter.pause_after(parallelism.nodes_per_task);
  if (search.run_iteration(iteration, counter)) return search.get_next_bound();
  if (remainder.empty()) return std::nullopt;
  IdleThreadCount no_threads = 0;
  if (parallelism.idle_threads == nullptr) parallelism.idle_threads = &no_threads;
  return SubtreeScheduler(iteration, counter, parallelism, search.get_next_bound())
      .run(std::move(remainder));
}

}  // namespace tilebase
