// A table is correct exactly when the goal is 0 and every other state is 1 more than its minimum
// neighbor. This proof permutes and ranks explicit tiles, and shares no move with the generator.
#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

#include "domain/metric.hpp"
#include "platform/page_array.hpp"
#include "platform/parallel.hpp"
#include "tablebase/encoding.hpp"
#include "tablebase/generate.hpp"

namespace tilebase {
namespace {

class TablebaseVerifier {
 public:
  explicit TablebaseVerifier(const BlockReader& file)
      : file_(file),
        geometry_(get_geometry(file)),
        decoder_(get_decoder(geometry_)),
        max_length_(get_max_slide_length(geometry_.metric())),
        row_size_(geometry_.blocks_per_row() * geometry_.block_size()),
        entries_(geometry_.blocks() * geometry_.block_size()) {
    entries_.advise_huge_pages();
    const std::size_t size = geometry_.block_size();
    BlockReader::Workspace workspace;
    for (std::size_t block = 0; block < geometry_.blocks(); ++block) {
      read_entries(file, geometry_, block, {&entries_[block * size], size}, workspace);
    }
    for (int table = 0; table < geometry_.tables(); ++table) {
      const Cell goal = geometry_.get_table_goal(table);
      for (int row = 0; row < geometry_.rows(); ++row) {
        rows_[geometry_.get_order_parity(goal, row)].push_back(
            {.entries = &entries_[geometry_.get_first_block(table, row) * size],
             .table = table,
             .row = row,
             .reading = get_reading(goal, {row, 0}),
             .goal_col = goal.row == row ? goal.col : -1});
      }
    }
  }

  /// Proves every state whose tiles have a rank in this range. Returns the greatest distance.
  [[nodiscard]] int verify_ranks(std::size_t first_rank, std::size_t last_rank) const {
    const int tiles = geometry_.tiles();
    int max_distance = 0;
    for (std::size_t rank = first_rank; rank < last_rank; ++rank) {
      const cantor::Order order = cantor::unrank(rank, tiles);
      Neighbors neighbors;
      find_neighbors(order.items, neighbors);
      for (const Row& row : rows_[order.inversions % 2]) {
        max_distance = std::max(max_distance, verify_entry(row, rank, neighbors));
      }
    }
    return max_distance;
  }

 private:
  struct Row {
    const std::uint8_t* entries;
    int table;
    int row;
    Reading reading;
    int goal_col;
  };
  /// By the blank's cell and then by a row: the entry that a vertical move to that row reaches.
  using Neighbors =
      std::array<std::array<std::size_t, Shape::kMaxTableCells / 2>, Shape::kMaxTableCells>;

  void find_neighbors(Nibbles order, Neighbors& neighbors) const {
    const int width = geometry_.width();
    for (int row = 0, cell = 0; row < geometry_.rows(); ++row) {
      for (int col = 0; col < width; ++col, ++cell) {
        Nibbles moved = order;
        for (int to = row + 1, blank = cell; to < geometry_.rows() && to - row <= max_length_;
             ++to, blank += width) {
          moved = nibbles::move_tile(moved, blank + width - 1, blank);
          neighbors[cell][to] = get_half_rank(moved);
        }
        moved = order;
        for (int to = row - 1, blank = cell; to >= 0 && row - to <= max_length_;
             --to, blank -= width) {
          moved = nibbles::move_tile(moved, blank - width, blank - 1);
          neighbors[cell][to] = get_half_rank(moved);
        }
      }
    }
  }

  [[nodiscard]] std::size_t get_half_rank(Nibbles order) const {
    return cantor::rank(order, geometry_.tiles()).value / 2;
  }

  [[nodiscard]] int verify_entry(const Row& row, std::size_t rank, const Neighbors& next) const {
    const int width = geometry_.width();
    const auto here = [&](int col) -> int {
      return decoder_[row.reading + col][row.entries[rank / 2]];
    };
    int max_distance = 0;
    for (int col = 0; col < width; ++col) {
      const int cell = row.row * width + col;
      int nearest = kNoSuchDistance;
      for (int to = std::max(0, col - max_length_); to < std::min(width, col + max_length_ + 1);
           ++to) {
        if (to != col) nearest = std::min(nearest, here(to));
      }
      const int end_row = std::min(geometry_.rows(), row.row + max_length_ + 1);
      for (int to = std::max(0, row.row - max_length_); to < end_row; ++to) {
        if (to == row.row) continue;
        const auto& distances = decoder_[(row.reading ^ (to + row.row) % 2 * kOddRow) + col];
        const std::uint8_t* const entries = row.entries + (to - row.row) * row_size_;
        nearest = std::min<int>(nearest, distances[entries[next[cell][to]]]);
      }
      const int expected = rank == 0 && col == row.goal_col ? 0 : nearest + 1;
      if (here(col) != expected || expected == kNoSuchDistance) {
        file_.throw_damaged("in table " + std::to_string(row.table) + ", the state with rank " +
                            std::to_string(rank) + " and the blank in cell " +
                            std::to_string(cell) + " has distance " + std::to_string(here(col)) +
                            " where its neighbors give " + std::to_string(expected));
      }
      max_distance = std::max(max_distance, expected);
    }
    return max_distance;
  }

  const BlockReader& file_;
  Geometry geometry_;
  const Decoder& decoder_;
  int max_length_;
  std::ptrdiff_t row_size_;
  PageArray<std::uint8_t> entries_;
  std::array<std::vector<Row>, 2> rows_;  // By the parity of the orders that they hold.
};

}  // namespace

DatabaseSummary verify_tablebase(const BlockReader& file, const WorkOptions& options) {
  constexpr std::size_t kRanksPerTask = 1 << 12;
  constexpr std::size_t kRanksPerReport = 1 << 19;
  const Geometry geometry = get_geometry(file);
  const TablebaseVerifier verifier(file);
  const std::size_t ranks = cantor::factorial(geometry.tiles());
  std::mutex mutex;
  int max_distance = 0;
  for (std::size_t done = 0; done < ranks;) {
    const std::size_t count = std::min(kRanksPerReport, ranks - done);
    run_in_parallel(resolve_thread_count(options.threads), count, kRanksPerTask,
                    [&](std::size_t first, std::size_t last) {
                      const int range_max = verifier.verify_ranks(done + first, done + last);
                      const std::scoped_lock lock(mutex);
                      max_distance = std::max(max_distance, range_max);
                    });
    done += count;
    if (options.progress) options.progress(static_cast<double>(done) / static_cast<double>(ranks));
  }
  return summarize(geometry, file.bytes(), max_distance);
}

}  // namespace tilebase
