#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "util/random.hpp"

namespace tilebase {

/// A linear hash of a state. Among a billion states, the probability of a collision in the 100
/// bits that FingerprintMap uses is below 10^-10.
struct Fingerprint {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  /// Each tile adds its own random numbers, times its cell index minus its goal cell index.
  void move_tile(int goal_index, std::int64_t index_change) {
    Random random(std::uint64_t{0x5851'F42D'4C95'7F2D} * goal_index);
    low += random.next() * index_change;
    high += random.next() * index_change;
  }
};

/// An open-addressing hash map. Its shards grow one at a time, so rehashing never doubles the
/// memory.
class FingerprintMap {
 public:
  /// Returns 0 for a new key, which the caller must overwrite. Valid until the next call.
  std::uint32_t& operator[](Fingerprint key) {
    Shard& shard = shards_[key.high >> 60];
    if (8 * shard.size >= 7 * shard.entries.size()) grow(shard);
    Entry& entry = insert(shard.entries, {key.low, static_cast<std::uint32_t>(key.high >> 28)});
    shard.size += entry.value == 0 ? 1 : 0;
    return entry.value;
  }

 private:
  struct Entry {
    std::uint64_t low = 0;
    std::uint32_t high = 0;
    std::uint32_t value = 0;
  };
  struct Shard {
    std::vector<Entry> entries;
    std::size_t size = 0;
  };

  /// Returns the existing entry if the key is present.
  static Entry& insert(std::vector<Entry>& entries, Entry new_entry) {
    for (std::size_t slot = (new_entry.low * 0x9E37'79B9'7F4A'7C15) >> 32;; ++slot) {
      Entry& entry = entries[slot & (entries.size() - 1)];
      if (entry.value == 0) return entry = new_entry;
      if (entry.low == new_entry.low && entry.high == new_entry.high) return entry;
    }
  }

  [[gnu::noinline]] static void grow(Shard& shard) {
    std::vector<Entry> larger(std::max<std::size_t>(16, 2 * shard.entries.size()));
    for (const Entry& entry : shard.entries) {
      if (entry.value != 0) insert(larger, entry);
    }
    shard.entries = std::move(larger);
  }

  std::array<Shard, 16> shards_;
};

}  // namespace tilebase
