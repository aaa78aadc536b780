#pragma once

#include <atomic>

#include "platform/system.hpp"

namespace tilebase {

/// A mutex that survives fork(), unlike std::mutex: a child process takes over a lock that a thread
/// of its parent held. The guarded data must therefore be valid at every point, so build a value
/// separately and publish it with one store.
class ForkSafeMutex {
 public:
  [[nodiscard]] bool try_lock() {
    const int process = get_process_id();
    int owner = owner_.load(std::memory_order_relaxed);
    return owner != process &&
           owner_.compare_exchange_strong(owner, process, std::memory_order_acquire);
  }
  void lock() {
    while (!try_lock()) owner_.wait(get_process_id(), std::memory_order_relaxed);
  }
  void unlock() {
    owner_.store(0, std::memory_order_release);
    owner_.notify_one();
  }

 private:
  std::atomic<int> owner_ = 0;  // A process ID, or 0.
};

}  // namespace tilebase
