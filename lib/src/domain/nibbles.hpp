// Lists of up to 16 small numbers in one word, the first in the lowest four bits.
#pragma once

#include <bit>
#include <cstdint>

namespace tilebase {

using Nibbles = std::uint64_t;

namespace nibbles {

inline constexpr Nibbles kOnes = 0x1111'1111'1111'1111;
inline constexpr Nibbles kAscending = 0xFEDC'BA98'7654'3210;

constexpr int at(Nibbles list, int index) { return static_cast<int>((list >> (4 * index)) & 15); }

/// A list that is zero except for `value` at `index`.
constexpr Nibbles put(int value, int index) { return static_cast<Nibbles>(value) << (4 * index); }

/// The first `count` items, for a count below 16.
constexpr Nibbles first(Nibbles list, int count) { return list & (put(1, count) - 1); }

/// The first index that holds 0. A borrow can falsely mark later indexes, but never earlier ones.
constexpr int find_zero(Nibbles list) {
  return std::countr_zero((list - kOnes) & ~list & (kOnes << 3)) / 4;
}

constexpr Nibbles erase(Nibbles list, int index) {
  const Nibbles before = put(1, index) - 1;
  return (list & before) | ((list >> 4) & ~before);
}

constexpr Nibbles insert_zero(Nibbles list, int index) {
  const Nibbles before = put(1, index) - 1;
  return (list & before) | ((list & ~before) << 4);
}

constexpr Nibbles swap(Nibbles list, int one, int other) {
  const int difference = at(list, one) ^ at(list, other);
  return list ^ put(difference, one) ^ put(difference, other);
}

/// Removes the item at `from` and reinserts it at `to`.
constexpr Nibbles move_tile(Nibbles list, int from, int to) {
  return insert_zero(erase(list, from), to) | put(at(list, from), to);
}

/// Whether the first `count` items are 0 to count - 1 in some order.
constexpr bool is_permutation(Nibbles list, int count) {
  unsigned seen = 0;
  for (int index = 0; index < count; ++index) seen |= 1U << at(list, index);
  return seen + 1 == 1U << count;
}

}  // namespace nibbles
}  // namespace tilebase
