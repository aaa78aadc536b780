// The PDB generator reuses the word-parallel moves of the tablebase generator. Those apply to the
// orders of one parity, so during the search a set holds the even orders and then the odd ones.
#include <cstring>

#include "pdb/retrograde_bfs.hpp"
#include "tablebase/generator/tile_swaps.hpp"

namespace tilebase {
namespace {

/// The low 32 bits, each followed by a zero.
Word spread_bits(Word bits) {
  bits &= 0xFFFF'FFFF;
  for (int shift = 16; shift > 0; shift /= 2) {
    bits = (bits | bits << shift) & (~Word{0} / ((Word{1} << shift) + 1));
  }
  return bits;
}

/// The halved ranks among five tiles whose even rank is an odd order.
constexpr Word kOddPairs = [] {
  Word odd = 0;
  for (std::size_t bit = 0; bit < kWordBits; ++bit) {
    odd |= static_cast<Word>(cantor::unrank(2 * bit, kWordTiles).inversions % 2) << bit;
  }
  return odd;
}();

/// Merges the two halves of each set into one bit for each rank.
void put_in_rank_order(const PatternIndex& index, std::size_t half, Word* sets) {
  constexpr std::size_t kBytesPerPair = 2 * kWordBits / 8;
  std::array<std::uint8_t, kMaxChunkWords * kBytesPerPair + 1> row;
  for (std::size_t placement = 0; placement < index.placements(); ++placement) {
    Word* const set = sets + placement * 2 * half;
    for (std::size_t i = 0; i < half; ++i) {
      const Word exchanged = (set[i] ^ set[half + i]) & (kOddPairs ^ tile_swaps::kOddWords[i]);
      const Word even_ranks = set[i] ^ exchanged;
      const Word odd_ranks = set[half + i] ^ exchanged;
      const std::array pair{spread_bits(even_ranks) | spread_bits(odd_ranks) << 1,
                            spread_bits(even_ranks >> 32) | spread_bits(odd_ranks >> 32) << 1};
      std::memcpy(&row[i * kBytesPerPair], pair.data(), sizeof pair);
    }
    std::memcpy(set, row.data(), (index.ranks() + 7) / 8);
  }
}

}  // namespace

std::unique_ptr<PatternDatabase> generate_pdb(const PatternIndex& index, Pattern pattern,
                                              const PdbWorkOptions& work) {
  const WordMover mover(index.tiles());
  auto table = std::make_unique<PatternDatabase>(index, pattern);
  PageArray<Word> sets(index.placements() * mover.words());
  sets.advise_huge_pages();
  RetrogradeBfs(index, mover, sets.data()).run(table->goal(), work);
  run_on_simd_target([&] { put_in_rank_order(index, mover.words() / 2, sets.data()); });
  table->fill_from_sets(reinterpret_cast<const std::uint8_t*>(sets.data()),
                        mover.words() * sizeof(Word));
  return table;
}

}  // namespace tilebase
