#include "tablebase/generator/vertical_move.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

#include "platform/simd_target.hpp"
#include "tablebase/generator/tile_swaps.hpp"

namespace tilebase {
namespace {

void pull_runs(const Word* group, const std::uint32_t* origins, std::size_t run, std::size_t words,
               Word* __restrict out) {
  for (std::size_t done = 0; done < words; done += run, ++origins) {
    for (std::size_t i = 0; i < run; ++i) out[done + i] |= group[*origins + i];
  }
}

}  // namespace

VerticalMove::VerticalMove(int tiles, int from, int to)
    : tiles_(tiles),
      chunk_words_(count_words(std::min(tiles, Geometry::kBlockTiles))),
      words_first_(to > from) {
  const int first = std::min(from, to);
  const int last = std::max(from, to);
  const int first_in_word = tiles_ - kWordTiles;
  for (int index = std::max(first, first_in_word - 1); index < last; ++index) {
    swaps_.push_back(index - first_in_word);
  }
  const int last_before_word = std::max(first, std::min(last, first_in_word - 1));
  if (words_first_) {
    plan_word_moves(first, last_before_word);
  } else {
    plan_word_moves(last_before_word, first);
    std::ranges::reverse(swaps_);
  }
}

VerticalMove VerticalMove::make_for_blank(const Geometry& geometry, int from, int to) {
  // The tile passes all others between the two cells.
  const int first = std::min(from, to);
  const int last = first + geometry.width() - 1;
  return {geometry.tiles(), from < to ? last : first, from < to ? first : last};
}

void VerticalMove::plan_word_moves(int from_index, int to_index) {
  word_swaps_ = std::abs(to_index - from_index);
  run_words_ = chunk_words_;
  origins_ = {0};
  if (word_swaps_ == 0) return;
  const int group_tiles =
      std::max(tiles_ - std::min(from_index, to_index), std::min(tiles_, Geometry::kBlockTiles));
  const int skipped = tiles_ - group_tiles;
  chunks_per_group_ = count_words(group_tiles) / chunk_words_;
  run_words_ = std::min(chunk_words_, count_words(tiles_ - 1 - std::max(from_index, to_index)));
  origins_.resize(count_words(group_tiles) / run_words_);
  for (std::uint32_t word = 0; word < count_words(group_tiles); word += run_words_) {
    const Nibbles order = cantor::unrank(2 * kWordBits * word, group_tiles).items;
    const Nibbles moved = nibbles::move_tile(order, from_index - skipped, to_index - skipped);
    origins_[cantor::rank(moved, group_tiles).value / (2 * kWordBits * run_words_)] = word;
  }
}

bool VerticalMove::has_source(const std::uint8_t* occupied, std::size_t chunk) const {
  if (chunks_per_group_ == 1) return occupied[chunk] != 0;
  const std::size_t chunk_in_group = chunk % chunks_per_group_;
  const std::size_t runs = kMaxChunkWords / run_words_;
  return std::ranges::any_of(std::span(origins_).subspan(chunk_in_group * runs, runs),
                             [&](std::uint32_t word) {
                               return occupied[chunk - chunk_in_group + word / kMaxChunkWords] != 0;
                             });
}

void VerticalMove::apply(const Word* set, int parity, std::size_t chunk, Word* out) const {
  const std::size_t chunk_in_group = chunks_per_group_ == 1 ? 0 : chunk % chunks_per_group_;
  const Word* const group = set + (chunk - chunk_in_group) * chunk_words_;
  run_on_simd_target([&] {
    if (swaps_.empty()) return pull_words(group, chunk_in_group, out);
    const int before_chunk =
        chunk == 0 ? 0 : cantor::unrank(2 * kWordBits * chunk_words_ * chunk, tiles_).inversions;
    apply_with_swaps(group, (parity + before_chunk) % 2, out);
  });
}

void VerticalMove::pull_words(const Word* group, std::size_t chunk_in_group, Word* out) const {
  const std::uint32_t* const origins =
      &origins_[chunk_in_group == 0 ? 0 : chunk_in_group * (chunk_words_ / run_words_)];
  switch (run_words_) {  // Short runs need a loop of their own, with the length known.
    case count_words(5): return pull_runs(group, origins, count_words(5), chunk_words_, out);
    case count_words(6): return pull_runs(group, origins, count_words(6), chunk_words_, out);
    default: return pull_runs(group, origins, run_words_, chunk_words_, out);
  }
}

void VerticalMove::apply_with_swaps(const Word* words, int parity, Word* out) const {
  std::array<Chunk, 2> buffers;
  const bool pull_first = words_first_ && word_swaps_ > 0;
  if (pull_first) {
    std::fill_n(buffers[0].begin(), chunk_words_, 0);
    pull_words(words, 0, buffers[0].data());
    words = buffers[0].data();
    parity ^= word_swaps_ % 2;
  }
  for (const int index : swaps_) {
    Word* const next = buffers[words == buffers[0].data() ? 1 : 0].data();
    switch (index) {
      case -1: tile_swaps::swap_across_words(words, next, chunk_words_); break;
      case 0: tile_swaps::swap_within_words<0>(words, next, chunk_words_, parity); break;
      case 1: tile_swaps::swap_within_words<1>(words, next, chunk_words_, parity); break;
      case 2: tile_swaps::swap_within_words<2>(words, next, chunk_words_, parity); break;
      default: break;  // The halved rank does not see a swap of the last two tiles.
    }
    if (index < kWordTiles - 2) words = next;
    parity ^= 1;
  }
  if (!pull_first) return pull_words(words, 0, out);
  for (std::size_t i = 0; i < chunk_words_; ++i) out[i] |= words[i];
}

}  // namespace tilebase
