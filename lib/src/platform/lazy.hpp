#pragma once

#include <algorithm>
#include <atomic>
#include <forward_list>
#include <memory>
#include <mutex>
#include <utility>

#include "platform/mutex.hpp"

namespace tilebase {

/// A value that is initialized once and then read without a lock. Racing threads may each compute
/// it, and the first result is kept, so no thread ever waits and a fork is safe.
template <typename Value>
class AtomicLazy {
 public:
  AtomicLazy() = default;
  AtomicLazy(const AtomicLazy&) = delete;
  AtomicLazy& operator=(const AtomicLazy&) = delete;
  ~AtomicLazy() { delete value_.load(); }

  /// Null until it is set.
  [[nodiscard]] const Value* get() const { return value_.load(std::memory_order_acquire); }
  const Value* set(std::unique_ptr<const Value> value) {
    const Value* first = nullptr;
    return value_.compare_exchange_strong(first, value.get()) ? value.release() : first;
  }

 private:
  std::atomic<const Value*> value_ = nullptr;
};

/// The same for a value that is too expensive to compute twice. `wait` is called while another
/// thread computes it, and may throw to cancel.
template <typename Value>
class BlockingLazy {
 public:
  [[nodiscard]] const Value* get() const { return value_.get(); }

  const Value& get(const auto& make, const auto& wait) {
    while (value_.get() == nullptr) {
      if (const std::unique_lock lock(making_, std::try_to_lock); lock) {
        if (value_.get() == nullptr) value_.set(make());
      } else {
        wait();
        // The wait needs a timeout, and a condition variable is not fork-safe.
        sleep_for_microseconds(200);
      }
    }
    return *value_.get();
  }

 private:
  ForkSafeMutex making_;
  AtomicLazy<Value> value_;
};

/// A BlockingLazy for each of a few keys.
template <typename Key, typename Value>
class LazyMap {
 public:
  BlockingLazy<Value>& operator[](const Key& key) {
    const std::scoped_lock lock(mutex_);
    const auto found = std::ranges::find(entries_, key, &Entry::key);
    return (found != entries_.end() ? *found : entries_.emplace_front(key)).value;
  }

 private:
  struct Entry {
    Key key;
    BlockingLazy<Value> value;

    explicit Entry(Key own_key) : key(std::move(own_key)) {}
  };

  ForkSafeMutex mutex_;
  std::forward_list<Entry> entries_;
};

}  // namespace tilebase
