#include "pdb/line_class_pdb.hpp"

#include <algorithm>

#include "platform/simd_target.hpp"

namespace tilebase {

LineClassPattern LineClassPattern::make(Shape shape, int blank_goal, int max_tiles,
                                        bool is_transposed) {
  // Two tiles stay outside the pattern, so that every abstract class is reachable.
  const std::size_t tile_count = std::min(max_tiles, shape.cells() - 3);
  const Shape frame = is_transposed ? shape.transposed() : shape;
  LineClassPattern pattern{shape, blank_goal};
  const auto add_cell = [&](int row, int col) {
    const int cell = get_cell_index(shape, is_transposed ? Cell{col, row} : Cell{row, col});
    if (cell != blank_goal && pattern.goal_cells.size() < tile_count &&
        !std::ranges::contains(pattern.goal_cells, cell)) {
      pattern.goal_cells.push_back(cell);
    }
  };
  // The last column, the first row, and then the other rows from the last.
  for (int row = frame.rows(); row-- > 0;) add_cell(row, frame.cols() - 1);
  for (int row = frame.rows(); row > 0; --row) {
    for (int col = frame.cols(); col-- > 0;) add_cell(row % frame.rows(), col);
  }
  return pattern;
}

LineClassPdb::LineClassPdb(LineClassPattern pattern, std::size_t block_size)
    : pattern_(std::move(pattern)),
      graph_(pattern_.shape),
      ranker_(pattern_.shape.cells() - 1, static_cast<int>(pattern_.goal_cells.size())),
      line_stride_((ranker_.count_ranks() + 63) / 64 * 64),
      byte_count_((line_stride_ * graph_.count_lines() / 4 + block_size - 1) / block_size *
                  block_size),
      bytes_(byte_count_) {
  bytes_.advise_huge_pages();
  for (const Axis axis : {kRowAxis, kColumnAxis}) {
    goal_indexes_[axis] =
        get_index(graph_.get_line(axis, pattern_.blank_goal), get_goal_positions(axis));
  }
}

Positions LineClassPdb::get_goal_positions(Axis axis) const {
  Positions positions{};
  for (int i = 0; const int cell : pattern_.goal_cells) {
    positions[i++] = graph_.get_position(axis, pattern_.blank_goal, cell);
  }
  return positions;
}

std::optional<int> LineClassPdb::decode_value(int line, Positions positions) const {
  constexpr int kMaxValue = 200;
  return run_on_simd_target([&]() -> std::optional<int> {
    std::uint64_t index = get_index(line, positions);
    for (int value = 0; value < kMaxValue; ++value) {
      const Axis axis = graph_.get_axis(line);
      if (index == goal_indexes_[axis]) return value;
      const unsigned smaller_code = (get_code(index) + 3) % 4;
      // All neighbors are read without branching, so that their cache misses overlap.
      int best_cell = -1;
      for (int offset = 0; offset < graph_.get_line_length(line); ++offset) {
        const int cell = graph_.get_line_cell(line, offset);
        const std::uint64_t next = get_index(graph_.get_line(get_other_axis(axis), cell),
                                             graph_.step(positions, axis, cell));
        best_cell =
            std::max(best_cell, (cell + 1) * static_cast<int>(get_code(next) == smaller_code) - 1);
      }
      if (best_cell < 0) break;
      positions = graph_.step(positions, axis, best_cell);
      line = graph_.get_line(get_other_axis(axis), best_cell);
      index = get_index(line, positions);
    }
    return std::nullopt;
  });
}

}  // namespace tilebase
