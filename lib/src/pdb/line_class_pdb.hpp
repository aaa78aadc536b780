// A pattern database for the multi-tile metric: for each abstract line class, the number of steps
// to the nearer of the two classes that contain the goal. It counts all moves, so it is not
// additive.
//
// Adjacent classes differ by at most 1, so two bits store the value modulo 4.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "pdb/line_class.hpp"
#include "pdb/pattern_database.hpp"

namespace tilebase {

struct LineClassPattern {
  Shape shape;
  int blank_goal = 0;
  std::vector<int> goal_cells;  ///< of the pattern tiles, in the order of their digits

  /// Up to `max_tiles` tiles along the border. With `is_transposed`, rows and columns are exchanged
  /// in that choice. `blank_goal` must be in the top left quadrant. The file format depends on
  /// this.
  [[nodiscard]] static LineClassPattern make(Shape shape, int blank_goal, int max_tiles,
                                             bool is_transposed);
};

class LineClassPdb {
 public:
  /// Zero-filled, and padded to a multiple of `block_size` bytes.
  explicit LineClassPdb(LineClassPattern pattern, std::size_t block_size = 1);

  [[nodiscard]] const LineClassPattern& get_pattern() const { return pattern_; }
  [[nodiscard]] const LineClassGraph& get_graph() const { return graph_; }
  [[nodiscard]] const PositionRanker& get_ranker() const { return ranker_; }
  /// The entries of a line: its ranks, padded to a multiple of 64. An index is line * that + rank.
  [[nodiscard]] std::uint64_t get_line_stride() const { return line_stride_; }
  [[nodiscard]] std::span<std::uint8_t> get_bytes() const { return {bytes_.data(), byte_count_}; }

  /// The pattern's positions in the goal's class on `axis`.
  [[nodiscard]] Positions get_goal_positions(Axis axis) const;
  [[nodiscard]] std::uint64_t get_index(int line, Positions positions) const {
    return line * line_stride_ + ranker_.rank(positions)[0];
  }

  /// The value modulo 4.
  [[nodiscard]] unsigned get_code(std::uint64_t index) const {
    return bytes_[index / 4] >> (index % 4 * 2) & 3;
  }
  /// The value of a class with `code`, given that of an adjacent class.
  static constexpr int get_neighbor_value(unsigned code, int value) {
    return value - 1 + static_cast<int>((code - value + 1) & 3);
  }
  /// Computes a value by descending to the goal. Nothing if the descent fails.
  [[nodiscard]] std::optional<int> decode_value(int line, Positions positions) const;

 private:
  LineClassPattern pattern_;
  LineClassGraph graph_;
  PositionRanker ranker_;
  std::uint64_t line_stride_;
  std::size_t byte_count_;
  PageArray<std::uint8_t> bytes_;
  std::array<std::uint64_t, 2> goal_indexes_{};  // By axis.
};

/// Fills a zero-filled `database` by retrograde BFS. `options.report_progress` is called at least
/// every few milliseconds, with the current level.
void generate_line_class_pdb(LineClassPdb& database, const PdbWorkOptions& options);

/// Proves every value. Returns the index of an entry that fails the proof.
std::optional<std::uint64_t> find_invalid_entry(const LineClassPdb& database,
                                                const PdbWorkOptions& options);

}  // namespace tilebase
