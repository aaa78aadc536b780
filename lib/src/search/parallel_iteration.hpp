// One IDA* iteration on several threads.
//
// A search pauses after a fixed number of nodes, and divides what is left into subtrees, which do
// the same. Each thread takes the first subtree that is waiting, and the calling thread counts
// their nodes and solutions in order. None of that depends on the threads or their timing, so
// neither do the solutions, the node counts and the point at which a limit is exceeded.
#pragma once

#include <cstdint>
#include <optional>

#include "platform/parallel.hpp"
#include "search/bounded_search.hpp"

namespace tilebase {

struct Parallelism {
  /// If null, the search is never paused, and all of it runs on the calling thread.
  IdleThreadCount* idle_threads = nullptr;
  /// About 10 ms. Dividing a search takes about 0.1 ms.
  std::uint64_t nodes_per_task = 1 << 18;
};

/// Returns the next bound, or nothing if a limit or the first solution ended the iteration early.
/// The callbacks of `iteration` and `counter` run on the calling thread.
std::optional<int> run_parallel_iteration(BoundedSearch& search, Iteration iteration,
                                          NodeCounter& counter, Parallelism parallelism);

}  // namespace tilebase
