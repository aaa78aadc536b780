// A swap of two neighboring tiles among the last six, made in every state of a chunk at once.
#pragma once

#include <array>
#include <cstddef>
#include <utility>

#include "tablebase/generator/state_set.hpp"

namespace tilebase::tile_swaps {

/// Swaps the sixth last tile with the fifth last. Their Cantor digits select one of six words and a
/// 12-bit run in it, so this is nearly a transposition of a matrix of runs.
inline void swap_across_words(const Word* from, Word* __restrict to, std::size_t words) {
  constexpr std::size_t kRun = kWordBits / kWordTiles;
  for (std::size_t group = 0; group < words; group += kWordTiles + 1) {
#pragma GCC unroll 6
    for (std::size_t word = 0; word <= kWordTiles; ++word) {
      Word runs = 0;
#pragma GCC unroll 5
      for (std::size_t run = 0; run < kWordTiles; ++run) {
        const Word source = run < word ? from[group + run] >> (kRun * (word - 1))
                                       : from[group + run + 1] >> (kRun * word);
        runs |= (source & ((Word{1} << kRun) - 1)) << (kRun * run);
      }
      to[group + word] = runs;
    }
  }
}

/// For a swap at `Index` among the last five tiles: by their parity and then by kWordBits plus a
/// distance, the bits that move so far.
template <int Index>
inline constexpr auto kMovers = [] {
  std::array<std::array<Word, 2 * kWordBits>, 2> movers{};
  for (const int parity : {0, 1}) {
    for (std::size_t bit = 0; bit < kWordBits; ++bit) {
      const Nibbles swapped =
          nibbles::swap(cantor::unrank_half(bit, kWordTiles, parity), Index, Index + 1);
      movers[parity][kWordBits + cantor::rank(swapped, kWordTiles).value / 2 - bit] |= Word{1}
                                                                                       << bit;
    }
  }
  return movers;
}();

template <int Index, std::size_t Shift>
constexpr Word get_moved_bits(Word word, Word odd) {
  constexpr Word kIfEven = kMovers<Index>[0][Shift];
  constexpr Word kIfOdd = kMovers<Index>[1][Shift];
  const Word bits = word & (kIfEven ^ ((kIfEven ^ kIfOdd) & odd));
  if constexpr (Shift == 0) return 0;
  return Shift < kWordBits ? bits >> (kWordBits - Shift) : bits << (Shift - kWordBits);
}

template <int Index, std::size_t... Shift>
constexpr Word swapped(Word word, Word odd, std::index_sequence<Shift...> /*shifts*/) {
  return (get_moved_bits<Index, Shift>(word, odd) | ...);  // Most terms are constant zeros.
}

/// All ones in the words whose index in the chunk adds an odd number of inversions.
inline constexpr Chunk kOddWords = [] {
  Chunk odd{};
  for (std::size_t word = 0; word < odd.size(); ++word) {
    odd[word] = cantor::unrank(2 * kWordBits * word, Geometry::kBlockTiles).inversions % 2 == 1
                    ? ~Word{0}
                    : 0;
  }
  return odd;
}();

/// `parity` is that of the tiles that vary within the chunk, before the swap.
template <int Index>
void swap_within_words(const Word* from, Word* __restrict to, std::size_t words, int parity) {
  const Word odd = parity == 1 ? ~Word{0} : 0;
  for (std::size_t i = 0; i < words; ++i) {
    to[i] = swapped<Index>(from[i], kOddWords[i] ^ odd, std::make_index_sequence<2 * kWordBits>{});
  }
}

}  // namespace tilebase::tile_swaps
