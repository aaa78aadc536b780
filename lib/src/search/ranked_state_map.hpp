// A map from visited states to values, indexed by Cantor rank.
//
// A flat array would take hundreds of megabytes for 12 cells, and clearing it would cost more than
// most searches. So the values are in small pages that are allocated on first use.
#pragma once

#include <array>
#include <cstdint>
#include <tilebase/shape.hpp>
#include <vector>

#include "domain/cantor.hpp"
#include "platform/page_array.hpp"

namespace tilebase {

inline std::uint32_t rank_tiles(Nibbles cells, int blank, int count) {
  return static_cast<std::uint32_t>(
      cantor::rank(cantor::get_tile_order(cells, blank, count - 1), count - 1).value);
}

/// Indexes the states that can reach one goal. Horizontal moves change the index only slightly.
constexpr std::uint32_t get_state_index(std::uint32_t rank, int blank, int count) {
  return rank / 2 * count + blank;
}

template <typename Value>
class RankedStateMap {
 public:
  /// An unvisited state has Value{}. The reference is valid until the next call.
  Value& operator[](std::uint32_t state) {
    const std::uint32_t entry = state / kPageSize;
    if (directory_[entry] == 0) [[unlikely]] {
      add_page(entry);
    }
    return pages_[directory_[entry] - 1][state % kPageSize];
  }

  [[nodiscard]] std::size_t get_capacity() const { return pages_.size() * kPageSize; }

  /// Takes time proportional to the number of visited states.
  void clear() {
    for (const std::uint32_t entry : used_) directory_[entry] = 0;
    used_.clear();
    pages_.clear();
  }

 private:
  static constexpr std::uint32_t kPageSize = 64;

  [[gnu::noinline]] void add_page(std::uint32_t entry) {
    used_.push_back(entry);
    pages_.emplace_back();
    directory_[entry] = static_cast<std::uint32_t>(pages_.size());
  }

  PageArray<std::uint32_t> directory_{Shape{3, 4}.states() / kPageSize + 1};  // Pages count from 1.
  std::vector<std::uint32_t> used_;
  std::vector<std::array<Value, kPageSize>> pages_;
};

}  // namespace tilebase
