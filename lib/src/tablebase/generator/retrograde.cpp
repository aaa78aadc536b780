#include "tablebase/generator/retrograde.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <utility>

#include "platform/parallel.hpp"
#include "platform/simd_target.hpp"

namespace tilebase {
namespace {

constexpr int kPlanes = 8;
constexpr std::size_t kMinChunksPerThread = 3;

void add(Word* __restrict to, const Word* from, std::size_t words) {
  for (std::size_t i = 0; i < words; ++i) to[i] |= from[i];
}

/// Exchanges the bits of `one` outside `mask` with those of `other` inside it.
void exchange(Word& one, Word& other, int shift, Word mask) {
  const Word difference = ((one >> shift) ^ other) & mask;
  one ^= difference << shift;
  other ^= difference;
}

/// Turns eight words, one for each bit of 64 entries, into the 64 bytes of those entries: a
/// transposition of bits within bytes, and then one of bytes within words.
void transpose_planes(std::array<Word, kPlanes>& words) {
#pragma GCC unroll 6
  for (int stage = 0; stage < 6; ++stage) {
    const int shift = 1 << stage;
    const int span = 1 << (stage % 3);
#pragma GCC unroll 8
    for (int low = 0; low < kPlanes; ++low) {
      if ((low & span) == 0) {
        exchange(words[low], words[low + span], shift, ~Word{0} / ((Word{1} << shift) + 1));
      }
    }
  }
}

}  // namespace

TablebaseBfs::TablebaseBfs(const Geometry& geometry, unsigned threads)
    : geometry_(geometry),
      chunks_(geometry.blocks_per_row()),
      chunk_words_(count_words(geometry.block_tiles())),
      threads_(threads),
      arrivals_(geometry.cells()),
      frontiers_(chunks_ * chunk_words_ * geometry.cells()),
      occupied_(chunks_ * geometry.cells()),
      planes_(chunks_ * chunk_words_ * geometry.rows() * kPlanes) {
  frontiers_.advise_huge_pages();
  planes_.advise_huge_pages();
  for (int cell = 0; cell < geometry.cells(); ++cell) {
    for (const Move move : {Move::up, Move::down}) {
      const int from = get_neighbor_index(geometry.stored(), cell, move);
      if (from < 0) continue;
      arrivals_[cell].push_back(
          {get_cell(geometry.stored(), from), VerticalMove::make_for_blank(geometry, from, cell)});
    }
  }
}

std::size_t TablebaseBfs::slot(Cell cell, std::size_t chunk) const {
  return geometry_.number(cell) * chunks_ + chunk;
}

Word* TablebaseBfs::frontier(Cell cell, std::size_t chunk) const {
  return &frontiers_[slot(cell, chunk) * chunk_words_];
}

Word* TablebaseBfs::plane(int row, std::size_t chunk, int bit) const {
  return &planes_[((row * kPlanes + bit) * chunks_ + chunk) * chunk_words_];
}

void TablebaseBfs::start(int table) {
  for (std::size_t i = 0; i < occupied_.size(); ++i) {
    if (occupied_[i] != 0) std::fill_n(&frontiers_[i * chunk_words_], chunk_words_, 0);
    occupied_[i] = 0;
  }
  goal_ = geometry_.get_table_goal(table);
  depth_ = 0;
  *frontier(goal_, 0) = 1;
  occupied_[slot(goal_, 0)] = 1;
}

bool TablebaseBfs::advance() {
  std::atomic<bool> found = false;
  // One share for each thread, so that a chunk tends to stay in one core's cache.
  const std::size_t share = std::max(kMinChunksPerThread, (chunks_ + threads_ - 1) / threads_);
  run_in_parallel(threads_, chunks_, share, [&](std::size_t first, std::size_t last) {
    if (run_on_simd_target([&] { return advance_chunks(first, last); })) found = true;
  });
  if (found) ++depth_;
  return found;
}

bool TablebaseBfs::advance_chunks(std::size_t first, std::size_t last) {
  bool found = false;
  for (std::size_t chunk = first; chunk < last; ++chunk) {
    for (int row = 0; row < geometry_.rows(); ++row) {
      const int first_col = (Geometry::get_distance_parity(goal_, row) + depth_ + 1) % 2;
      for (int col = first_col; col < geometry_.width(); col += 2) {
        found |= advance_chunk({row, col}, chunk);
      }
    }
  }
  return found;
}

bool TablebaseBfs::advance_chunk(Cell cell, std::size_t chunk) {
  const auto occupied_at = [&](Cell from) { return &occupied_[slot(from, 0)]; };
  Chunk reached;
  bool cleared = false;  // Many chunks have no predecessors in the frontier, and skip the clearing.
  const auto target = [&] {
    if (!std::exchange(cleared, true)) reached.fill(0);
    return reached.data();
  };
  for (const Move move : {Move::left, Move::right}) {
    const Cell from = get_adjacent_cell(cell, move);
    if (from.col < 0 || from.col >= geometry_.width() || occupied_at(from)[chunk] == 0) continue;
    add(target(), frontier(from, chunk), chunk_words_);  // Along a row the rank stays.
  }
  for (const auto& [from, move] : arrivals_[geometry_.number(cell)]) {
    if (!move.has_source(occupied_at(from), chunk)) continue;
    move.apply(frontier(from, 0), geometry_.get_order_parity(goal_, from.row), chunk, target());
  }

  std::uint8_t& occupied = occupied_at(cell)[chunk];
  if (occupied == 0 && !cleared) return false;
  const Word* const arrived = target();
  Word* __restrict const states = frontier(cell, chunk);
  Word any = 0;
  for (std::size_t i = 0, words = chunk_words_; i < words; ++i) {
    states[i] = arrived[i] & ~states[i];
    any |= states[i];
  }
  occupied = any != 0 ? 1 : 0;
  if (any != 0) record(cell, chunk, depth_ + 1);
  return any != 0;
}

// Memory bandwidth is the bottleneck, so columns after the first record only the lowest bit of half
// the distance, which touches their plane at every other visit.
void TablebaseBfs::record(Cell cell, std::size_t chunk, int distance) {
  int half = cell.col == 0 ? distance / 2 : distance / 2 % 2;
  for (int bit = get_first_plane(cell.col); half != 0; half /= 2, ++bit) {
    if (half % 2 != 0) add(plane(cell.row, chunk, bit), frontier(cell, chunk), chunk_words_);
  }
}

/// A step up keeps half of an even distance, and a step down keeps half of an odd one.
void TablebaseBfs::encode_increases(int row, std::span<Chunk> planes) const {
  for (int col = geometry_.width() - 1; col > 0; --col) {
    const bool odd_before = (Geometry::get_distance_parity(goal_, row) + col - 1) % 2 == 1;
    const Chunk& before = planes[get_first_plane(col - 1)];
    Chunk& here = planes[get_first_plane(col)];
    for (std::size_t i = 0; i < here.size(); ++i) here[i] ^= odd_before ? before[i] : ~before[i];
  }
}

void TablebaseBfs::take_block(std::size_t block, std::span<std::uint8_t> entries) {
  const auto row = static_cast<int>(block / chunks_);
  std::array<Chunk, kPlanes> chunks{};
  for (int bit = 0; bit < kPlanes; ++bit) {
    Word* const words = plane(row, block % chunks_, bit);
    std::copy_n(words, chunk_words_, chunks[bit].begin());
    std::fill_n(words, chunk_words_, 0);
  }
  run_on_simd_target([&] {
    encode_increases(row, chunks);
    for (std::size_t word = 0; word < kMaxChunkWords; ++word) {
      std::array<Word, kPlanes> words{};
      for (int i = 0; i < kPlanes; ++i) words[i] = chunks[i][word];
      transpose_planes(words);
      for (int i = 0; i < kPlanes; ++i) chunks[i][word] = words[i];
    }
  });
  std::array<std::uint8_t, Geometry::kMaxBlockSize + sizeof(Word)> bytes;
  for (std::size_t word = 0; word < chunk_words_; ++word) {
    for (std::size_t i = 0; i < kPlanes; ++i) {
      std::memcpy(&bytes[word * kWordBits + i * sizeof(Word)], &chunks[i][word], sizeof(Word));
    }
  }
  std::copy_n(bytes.begin(), entries.size(), entries.begin());
}

}  // namespace tilebase
