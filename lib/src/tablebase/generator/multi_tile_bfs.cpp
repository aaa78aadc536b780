#include "tablebase/generator/multi_tile_bfs.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

#include "platform/parallel.hpp"
#include "platform/simd_target.hpp"
#include "tablebase/encoding.hpp"

namespace tilebase {

MultiTileBfs::MultiTileBfs(const Geometry& geometry, unsigned thread_count)
    : geometry_(geometry),
      thread_count_(geometry.blocks_per_row() > 1 ? thread_count : 1),
      chunk_words_(count_words(geometry.block_tiles())),
      set_words_(chunk_words_ * geometry.blocks_per_row()),
      frontier_(set_words_ * geometry.cells()),
      successors_(set_words_ * geometry.cells()),
      visited_(set_words_ * geometry.cells()),
      sweep_buffers_(set_words_ * 2 * geometry.width()),
      entries_(geometry.get_first_block(1, 0) * geometry.block_size()) {
  for (int upper = 0, lower = geometry.width(); lower < geometry.cells(); ++upper, ++lower) {
    moves_down_.push_back(VerticalMove::make_for_blank(geometry, upper, lower));
    moves_up_.push_back(VerticalMove::make_for_blank(geometry, lower, upper));
  }
}

void MultiTileBfs::start(int table) {
  std::fill_n(visited_.data(), set_words_ * geometry_.cells(), 0);
  goal_ = geometry_.get_table_goal(table);
  depth_ = 0;
  *get_set(successors_, goal_) = 1;
  close_chunk(goal_.row, 0, 0);
}

bool MultiTileBfs::advance() {
  constexpr std::size_t kChunksPerTask = 64;
  run_in_parallel(thread_count_, geometry_.width(), 1, [&](std::size_t col, std::size_t /*end*/) {
    sweep_column(static_cast<int>(col), Move::down);
    sweep_column(static_cast<int>(col), Move::up);
  });
  std::atomic<bool> found = false;
  const std::size_t chunk_count = geometry_.blocks_per_row();
  run_in_parallel(thread_count_, geometry_.rows() * chunk_count, kChunksPerTask,
                  [&](std::size_t first, std::size_t last) {
                    for (std::size_t block = first; block < last; ++block) {
                      const auto row = static_cast<int>(block / chunk_count);
                      if (run_on_simd_target(
                              [&] { return close_chunk(row, block % chunk_count, depth_ + 1); })) {
                        found = true;
                      }
                    }
                  });
  if (found) ++depth_;
  return found;
}

void MultiTileBfs::sweep_column(int col, Move direction) {
  const bool is_down = direction == Move::down;
  Cell from{is_down ? 0 : geometry_.rows() - 1, col};
  const Word* passing = get_set(frontier_, from);  // The states whose slide reaches `from`.
  for (int step = 1; step < geometry_.rows(); ++step) {
    const Cell to = get_adjacent_cell(from, direction);
    const VerticalMove& move =
        is_down ? moves_down_[geometry_.number(from)] : moves_up_[geometry_.number(to)];
    Word* const buffer = &sweep_buffers_[(2 * col + step % 2) * set_words_];
    for (std::size_t chunk = 0; chunk < geometry_.blocks_per_row(); ++chunk) {
      const std::size_t offset = chunk * chunk_words_;
      // The frontier is visited already, so it may be included among the successors.
      Word* __restrict const arrived = buffer + offset;
      std::copy_n(get_set(frontier_, to) + offset, chunk_words_, arrived);
      move.apply(passing, geometry_.get_order_parity(goal_, from.row), chunk, arrived);
      Word* __restrict const successors = get_set(successors_, to) + offset;
      for (std::size_t i = 0, count = chunk_words_; i < count; ++i) successors[i] |= arrived[i];
    }
    passing = buffer;
    from = to;
  }
}

bool MultiTileBfs::close_chunk(int row, std::size_t chunk, int distance) {
  const int width = geometry_.width();
  const std::size_t offset = chunk * chunk_words_;
  const std::size_t word_count = chunk_words_;
  Chunk horizontal{};
  Chunk visited_rows{};
  for (int col = 0; col < width; ++col) {
    const Word* const frontier = get_set(frontier_, {row, col}) + offset;
    const Word* const visited = get_set(visited_, {row, col}) + offset;
    for (std::size_t i = 0; i < word_count; ++i) {
      horizontal[i] |= frontier[i];
      visited_rows[i] |= visited[i];
    }
  }
  Chunk reached_rows{};
  std::array<const Word*, 3> columns{};
  for (int col = 0; col < width; ++col) {
    Word* __restrict const frontier = get_set(frontier_, {row, col}) + offset;
    Word* __restrict const visited = get_set(visited_, {row, col}) + offset;
    Word* __restrict const successors = get_set(successors_, {row, col}) + offset;
    for (std::size_t i = 0; i < word_count; ++i) {
      frontier[i] = (std::exchange(successors[i], 0) | horizontal[i]) & ~visited[i];
      visited[i] |= frontier[i];
      reached_rows[i] |= frontier[i];
    }
    columns[col] = frontier;
  }
  Word any = 0;
  std::uint8_t* const entries =
      &entries_[(geometry_.get_first_block(0, row) + chunk) * geometry_.block_size()];
  for (std::size_t i = 0; i < word_count; ++i) {
    any |= reached_rows[i];
    for (Word bits = reached_rows[i] & ~visited_rows[i]; bits != 0; bits &= bits - 1) {
      const int bit = std::countr_zero(bits);
      unsigned min_columns = 0;
      for (int col = 0; col < width; ++col) min_columns |= (columns[col][i] >> bit & 1) << col;
      entries[i * kWordBits + bit] = encode_multi_tile(width, distance, min_columns);
    }
  }
  return any != 0;
}

void MultiTileBfs::take_block(std::size_t block, std::span<std::uint8_t> entries) const {
  std::copy_n(&entries_[block * entries.size()], entries.size(), entries.begin());
}

}  // namespace tilebase
