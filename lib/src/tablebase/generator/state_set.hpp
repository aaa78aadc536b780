// A set of states with the blank in one cell: a bitset over the halved Cantor ranks.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tablebase/geometry.hpp"

namespace tilebase {

/// The 60 reachable orders of the last five tiles share a word.
using Word = std::uint64_t;
inline constexpr int kWordTiles = 5;
inline constexpr std::size_t kWordBits = 60;

/// The words that make one block of the file are worked on together.
inline constexpr std::size_t kMaxChunkWords = Geometry::kMaxBlockSize / kWordBits;
struct alignas(64) Chunk : std::array<Word, kMaxChunkWords> {};

/// The number of words for the orders of this many last tiles.
constexpr std::size_t count_words(int tiles) {
  return ((cantor::factorial(tiles) + 1) / 2 + kWordBits - 1) / kWordBits;
}

}  // namespace tilebase
