// The Cantor rank of a permutation of 0 to count - 1.
//
// An item's digit is the number of smaller items after it. Read in the factorial base, the digits
// are the rank; added up, they are the number of inversions.
#pragma once

#include <cstdint>

#include "domain/nibbles.hpp"

namespace tilebase::cantor {

constexpr std::uint64_t factorial(int count) {
  std::uint64_t product = 1;
  for (int factor = 2; factor <= count; ++factor) product *= factor;
  return product;
}

struct Rank {
  std::uint64_t value = 0;
  int inversions = 0;
};

constexpr Rank rank(Nibbles order, int count) {
  Rank result;
  Nibbles smaller_left = nibbles::kAscending;
  for (int radix = count; radix > 1; --radix, order >>= 4) {
    const int item = nibbles::at(order, 0);
    const int digit = nibbles::at(smaller_left, item);
    smaller_left -= (nibbles::kOnes << 4) << (4 * item);
    result.value = result.value * radix + digit;
    result.inversions += digit;
  }
  return result;
}

struct Order {
  Nibbles items = 0;
  int inversions = 0;
};

constexpr Order unrank(std::uint64_t rank, int count) {
  Nibbles digits = 0;
#pragma GCC unroll 15  // Dividing by a constant is several times as fast.
  for (int radix = 2; radix <= 16; ++radix) {
    if (radix > count) break;
    digits = digits << 4 | rank % radix;
    rank /= radix;
  }
  Order result;
  Nibbles unused = nibbles::kAscending;
  for (int index = 0; index < count; ++index, digits >>= 4) {
    const int digit = nibbles::at(digits, 0);
    result.items |= nibbles::put(nibbles::at(unused, digit), index);
    result.inversions += digit;
    unused = nibbles::erase(unused, digit);
  }
  return result;
}

/// Ranks 2k and 2k + 1 differ by a swap of the last two items, so just one has a given parity.
constexpr Nibbles unrank_half(std::uint64_t half_rank, int count, int parity) {
  const Order even_rank = unrank(2 * half_rank, count);
  const Nibbles odd_rank = nibbles::swap(even_rank.items, count - 2, count - 1);
  return even_rank.inversions % 2 == parity ? even_rank.items : odd_rank;
}

/// The tiles of a board in row-major order without the blank, numbered from 0.
constexpr Nibbles get_tile_order(Nibbles cells, int blank, int tiles) {
  return nibbles::erase(cells, blank) - nibbles::first(nibbles::kOnes, tiles);
}

}  // namespace tilebase::cantor
