// The tiles of a pattern in row-major order, three bits each, the first lowest.
//
// There are always eight. A smaller pattern takes the largest numbers, after the unused ones in
// ascending order, which preserves its Cantor rank. So one pair of small tables ranks every
// pattern.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "pdb/index.hpp"

namespace tilebase::order {

using Order = std::uint32_t;

inline constexpr Order kAscending = 076543210;

/// The number of indexes and tile numbers that a pattern of this size leaves unused.
constexpr int padding(int tiles) { return kMaxPatternTiles - tiles; }

/// Removes the tile at `from` and reinserts it at `to`.
constexpr Order move_tile(Order order, unsigned from, unsigned to) {
  const Order tile = order >> (3 * from) & 7;
  const Order from_on = ~Order{0} << (3 * from);
  const Order without = order ^ ((order ^ order >> 3) & from_on);
  const Order after = without & ~Order{0} << (3 * to);
  return without + 7 * after + (tile << (3 * to));
}

/// What four tiles add to the rank. Any four have all their digits in the last half.
constexpr unsigned get_half_rank(Order half, bool first) {
  unsigned rank = 0;
  unsigned unused = first ? 0xFF : 0;  // The tiles at or after this index.
  for (int index = 0; index < 4; ++index) unused |= 1U << (half >> (3 * index) & 7);
  for (int index = 0; index < 4; ++index) {
    const unsigned tile = 1U << (half >> (3 * index) & 7);
    rank = rank * ((first ? 8 : 4) - index) + std::popcount(unused & (tile - 1));
    unused &= ~tile;
  }
  return first ? 24 * rank : rank;
}

template <bool First>
inline constexpr auto kHalfRanks = [] {
  std::array<std::uint16_t, 1 << 12> ranks{};
  for (Order half = 0; half < ranks.size(); ++half) ranks[half] = get_half_rank(half, First);
  return ranks;
}();

inline unsigned rank(Order order) {
  return kHalfRanks<true>[order & 07777] + kHalfRanks<false>[order >> 12];
}

}  // namespace tilebase::order
