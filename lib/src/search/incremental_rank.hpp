// The Cantor rank of the tiles, kept up to date as they move.
#pragma once

#include <array>
#include <cstdint>
#include <tilebase/shape.hpp>

#include "domain/cantor.hpp"

namespace tilebase {

/// An adjacent swap changes only the two tiles' Cantor digits, as a function of those digits.
struct AdjacentSwap {
  std::int32_t rank_change = 0;
  std::uint32_t flipped_bits = 0;
};

/// Indexes count from the last tile. A swap at this index is a no-op.
inline constexpr int kNoSwap = Shape::kMaxTableCells - 2;

/// By the index of the later tile, and then by the two digits.
inline constexpr auto kAdjacentSwaps = [] {
  std::array<std::array<AdjacentSwap, 256>, kNoSwap + 1> swaps{};
  for (int index = 0; index < kNoSwap; ++index) {
    const auto weight = static_cast<int>(cantor::factorial(index));
    for (int earlier = 0; earlier <= index + 1; ++earlier) {
      for (int later = 0; later <= index; ++later) {
        const bool ascending = earlier <= later;
        const int new_earlier = ascending ? later + 1 : later;
        const int new_later = ascending ? earlier : earlier - 1;
        swaps[index][earlier << 4 | later] = {
            ((new_earlier - earlier) * (index + 1) + new_later - later) * weight,
            static_cast<std::uint32_t>((earlier ^ new_earlier) << 4 | (later ^ new_later))};
      }
    }
  }
  return swaps;
}();

/// The digits of a rank, the last tile's first.
constexpr Nibbles get_rank_digits(std::uint32_t rank) {
  Nibbles digits = 0;
  for (int index = 0; rank > 0; rank /= ++index) {
    digits |= nibbles::put(static_cast<int>(rank % (index + 1)), index);
  }
  return digits;
}

/// Swaps the tiles at `index` and `index` + 1.
inline void swap_adjacent_tiles(int index, Nibbles& digits, std::uint32_t& rank) {
  const AdjacentSwap swap = kAdjacentSwaps[index][(digits >> (4 * index)) & 0xFF];
  digits ^= Nibbles{swap.flipped_bits} << (4 * index);
  rank += swap.rank_change;
}

}  // namespace tilebase
