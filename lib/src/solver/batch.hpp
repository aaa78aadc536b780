#pragma once

#include <tilebase/solver.hpp>

#include "platform/parallel.hpp"

namespace tilebase {

/// Solver::for_each().
void run_batch(unsigned thread_count, std::size_t count,
               const std::function<void(std::size_t, const QueryOptions&)>& work,
               const std::function<void(std::size_t)>& deliver, const QueryOptions& options);

/// On a thread of a batch, the number of its threads that have no item left. Otherwise null.
IdleThreadCount* get_idle_batch_threads();

}  // namespace tilebase
