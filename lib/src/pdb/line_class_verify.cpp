// A local proof of a line-class PDB, which moves explicit boards and shares no step table and no
// ranking with the generator.
//
// Each class gets a candidate value from a descent along the stored codes: it is 1 more than that
// of a neighbor, down to 0 at the goal, so it is at least the true value. If no neighbor has a
// candidate that is smaller by 2 or more, it is also at most the true value.
#include <algorithm>
#include <atomic>
#include <bit>
#include <mutex>

#include "pdb/line_class_pdb.hpp"
#include "platform/parallel.hpp"
#include "platform/simd_target.hpp"

namespace tilebase {
namespace {

class LineClassVerifier {
 public:
  explicit LineClassVerifier(const LineClassPdb& database)
      : database_(database),
        shape_(database.get_pattern().shape),
        tile_count_(static_cast<int>(database.get_pattern().goal_cells.size())),
        stride_(database.get_line_stride()),
        values_(4 * database.get_bytes().size()) {
    values_.advise_huge_pages();
    for (int i = 0; i < tile_count_; ++i) rank_count_ *= shape_.cells() - 1 - i;
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      column_major_[cell] = cell % shape_.cols() * shape_.rows() + cell / shape_.cols();
      row_major_[column_major_[cell]] = cell;
    }
    Cells goal{};
    std::ranges::copy(database.get_pattern().goal_cells, goal.begin());
    for (const bool is_row : {true, false}) {
      goals_[is_row ? 0 : 1] = rank_board(goal, database.get_pattern().blank_goal, is_row);
    }
  }

  /// Returns the value of the entry, or nothing if it fails the proof. Padding must be zero.
  std::optional<int> verify_entry(std::uint64_t index) {
    if (index % stride_ >= rank_count_ ||
        std::cmp_greater_equal(index / stride_, shape_.rows() + shape_.cols())) {
      return database_.get_code(index) == 0 ? std::optional(0) : std::nullopt;
    }
    const int value = get_value(index, 0);
    if (value >= kInvalid || std::cmp_not_equal(value % 4, database_.get_code(index))) {
      return std::nullopt;
    }
    const Neighbors neighbors = list_neighbors(index);
    for (int i = 0; i < neighbors.count; ++i) {
      if (get_value(neighbors.indexes[i], 0) < value - 1) return std::nullopt;
    }
    return value;
  }

 private:
  static constexpr int kInvalid = 200;

  using Cells = std::array<int, PositionRanker::kMaxTiles>;  // By pattern tile.
  struct Neighbors {
    std::array<std::uint64_t, Shape::kMaxCells / 2> indexes;
    int count;
  };

  /// The index of the board's row class or column class.
  [[nodiscard]] std::uint64_t rank_board(const Cells& cells, int blank, bool is_row) const {
    const int blank_index = is_row ? blank : column_major_[blank];
    std::uint64_t rank = 0;
    unsigned used = 0;
    for (int i = 0; i < tile_count_; ++i) {
      int position = is_row ? cells[i] : column_major_[cells[i]];
      position -= position > blank_index ? 1 : 0;
      rank = rank * (shape_.cells() - 1 - i) + position - std::popcount(used % (1U << position));
      used |= 1U << position;
    }
    return (is_row ? blank / shape_.cols() : shape_.rows() + blank % shape_.cols()) * stride_ +
           rank;
  }

  [[nodiscard]] Neighbors list_neighbors(std::uint64_t index) const {
    Cells positions{};
    auto rank = static_cast<std::uint32_t>(index % stride_);
    for (int i = tile_count_; i-- > 0; rank /= shape_.cells() - 1 - i) {
      positions[i] = static_cast<int>(rank % (shape_.cells() - 1 - i));
      for (int later = i + 1; later < tile_count_; ++later) {
        positions[later] += positions[later] >= positions[i] ? 1 : 0;
      }
    }
    const auto line = static_cast<int>(index / stride_);
    const bool is_row = line < shape_.rows();
    Neighbors neighbors{.count = is_row ? shape_.cols() : shape_.rows()};
    for (int offset = 0; offset < neighbors.count; ++offset) {
      const int blank_index = (is_row ? line : line - shape_.rows()) * neighbors.count + offset;
      Cells cells{};
      for (int i = 0; i < tile_count_; ++i) {
        const int cell_index = positions[i] + (positions[i] >= blank_index ? 1 : 0);
        cells[i] = is_row ? cell_index : row_major_[cell_index];
      }
      neighbors.indexes[offset] =
          rank_board(cells, is_row ? blank_index : row_major_[blank_index], !is_row);
      __builtin_prefetch(&values_[neighbors.indexes[offset]]);
    }
    return neighbors;
  }

  /// The memoized candidate value. Racing threads store the same result.
  int get_value(std::uint64_t index, int depth) {
    const std::atomic_ref<std::uint8_t> value_plus_one(values_[index]);
    if (const int stored = value_plus_one.load(std::memory_order_relaxed)) return stored - 1;
    int value = std::ranges::contains(goals_, index) ? 0 : kInvalid;
    if (value != 0 && depth < kInvalid) {
      const Neighbors neighbors = list_neighbors(index);
      for (int i = 0; i < neighbors.count; ++i) {
        if ((database_.get_code(neighbors.indexes[i]) + 1) % 4 != database_.get_code(index)) {
          continue;
        }
        value = std::min(kInvalid, get_value(neighbors.indexes[i], depth + 1) + 1);
        break;
      }
    }
    value_plus_one.store(value + 1, std::memory_order_relaxed);
    return value;
  }

  const LineClassPdb& database_;
  Shape shape_;
  int tile_count_;
  std::uint64_t stride_;
  std::uint64_t rank_count_ = 1;
  std::array<int, Shape::kMaxCells> column_major_{};  // By row-major index, and its inverse.
  std::array<int, Shape::kMaxCells> row_major_{};
  std::array<std::uint64_t, 2> goals_{};
  PageArray<std::uint8_t> values_;
};

}  // namespace

std::optional<std::uint64_t> find_invalid_entry(const LineClassPdb& database,
                                                const PdbWorkOptions& options) {
  constexpr std::uint64_t kEntriesPerReport = 1 << 20;
  constexpr std::uint64_t kEntriesPerTask = 1 << 14;
  constexpr std::uint64_t kNone = UINT64_MAX;
  LineClassVerifier verifier(database);
  const std::uint64_t entry_count = 4 * database.get_bytes().size();
  std::mutex mutex;
  std::uint64_t invalid_index = kNone;
  int max_value = 0;
  for (std::uint64_t done = 0; done < entry_count && invalid_index == kNone;) {
    const std::uint64_t count = std::min(kEntriesPerReport, entry_count - done);
    const auto verify_range = [&](std::uint64_t first, std::uint64_t last) {
      int range_max = 0;
      std::uint64_t index = done + first;
      for (; index < done + last; ++index) {
        const std::optional<int> value = verifier.verify_entry(index);
        if (!value) break;
        range_max = std::max(range_max, *value);
      }
      const std::scoped_lock lock(mutex);
      max_value = std::max(max_value, range_max);
      if (index < done + last) invalid_index = std::min(invalid_index, index);
    };
    run_in_parallel(options.threads, count, kEntriesPerTask,
                    [&](std::size_t first, std::size_t last) {
                      run_on_simd_target([&] { verify_range(first, last); });
                    });
    done += count;
    if (options.report_progress) {
      options.report_progress(static_cast<int>(max_value * done / entry_count));
    }
  }
  return invalid_index == kNone ? std::nullopt : std::optional(invalid_index);
}

}  // namespace tilebase
