// Line classes, the states of the multi-tile heuristic.
//
// A row class is the set of boards that differ only in the blank's column: it is the blank's row
// and the row-major order of the tiles. A column class is the same with rows and columns exchanged.
// Each board joins one row class to one column class, and an optimal solution alternates axes, so
// its length is the number of classes that it visits.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "domain/cell.hpp"

namespace tilebase {

/// For each of up to 16 tiles, its index in the tile order of a class.
using Positions [[gnu::vector_size(16)]] = std::uint8_t;

/// The position of a tile that does not exist. Every step maps it to itself.
inline constexpr std::uint8_t kNoPosition = 15;

/// Byte i of the result is table[indexes[i]]: one instruction on every SIMD target.
[[gnu::always_inline]] inline Positions look_up_bytes(Positions table, Positions indexes) {
#ifdef __clang__
  return __builtin_shufflevector(table, indexes);
#else
  return __builtin_shuffle(table, indexes);
#endif
}

enum Axis : std::uint8_t { kRowAxis, kColumnAxis };

constexpr Axis get_other_axis(Axis axis) { return static_cast<Axis>(1 - axis); }

/// The edges between the classes of one shape. Lines are indexed with the rows first.
class LineClassGraph {
 public:
  /// `shape` has up to 16 cells.
  explicit LineClassGraph(Shape shape);

  [[nodiscard]] Shape get_shape() const { return shape_; }
  [[nodiscard]] int count_lines() const { return shape_.rows() + shape_.cols(); }
  [[nodiscard]] Axis get_axis(int line) const {
    return line < shape_.rows() ? kRowAxis : kColumnAxis;
  }
  [[nodiscard]] int get_line_length(int line) const {
    return line < shape_.rows() ? shape_.cols() : shape_.rows();
  }
  /// The line through `cell`.
  [[nodiscard]] int get_line(Axis axis, int cell) const { return lines_[axis][cell]; }
  [[nodiscard]] int get_line_cell(int line, int offset) const {
    return line < shape_.rows() ? line * shape_.cols() + offset
                                : offset * shape_.cols() + line - shape_.rows();
  }

  /// The position of the tile in `cell`, in the class on `axis` of a board with this `blank`.
  [[nodiscard]] std::uint8_t get_position(Axis axis, int blank, int cell) const;

  /// Leaves a class on `axis` with the blank in `cell`, and enters the class on the other axis.
  [[nodiscard]] Positions step(Positions positions, Axis axis, int cell) const {
    return look_up_bytes(get_step_table(axis, cell), positions);
  }
  [[nodiscard]] Positions get_step_table(Axis axis, int cell) const {
    return std::bit_cast<Positions>(steps_[axis][cell]);
  }

 private:
  Shape shape_;
  std::array<std::array<std::uint8_t, Shape::kMaxCells>, 2> lines_{};
  std::array<std::array<std::array<std::uint8_t, 16>, Shape::kMaxCells>, 2> steps_{};
};

/// Ranks the positions of k pattern tiles among n tiles, as a partial permutation in lexicographic
/// order. A vector holds two patterns, of 8 bytes each.
class PositionRanker {
 public:
  static constexpr int kMaxTiles = 8;

  PositionRanker(int position_count, int tile_count);

  [[nodiscard]] std::uint32_t count_ranks() const { return rank_count_; }
  /// The radix of digit `index`, or 1 past the last tile.
  [[nodiscard]] int get_radix(int index) const { return radixes_[index]; }

  [[nodiscard, gnu::always_inline]] std::array<std::uint32_t, 2> rank(Positions positions) const {
    using Signed [[gnu::vector_size(16)]] = std::int8_t;
    using Words [[gnu::vector_size(16)]] = std::uint64_t;
    // A digit is the position minus the number of smaller ones before it. Negative values make
    // the zeros that a shift brings in greater than all of them.
    const auto negative = std::bit_cast<Signed>(positions | 0x80);
    auto digits = std::bit_cast<Signed>(positions);
#pragma GCC unroll 7
    for (int shift = 8; shift < 64; shift += 8) {
      digits += negative > std::bit_cast<Signed>(std::bit_cast<Words>(negative) << shift);
    }
    const auto bytes = std::bit_cast<Shorts>(digits) & digit_mask_;
    const auto pairs = std::bit_cast<Ints>((bytes & 0xFF) * pair_radixes_ + (bytes >> 8));
    const Ints quads = (pairs & 0xFFFF) * quad_radixes_ + (pairs >> 16);
    return {quads[0] * low_radix_ + quads[1], quads[2] * low_radix_ + quads[3]};
  }

 private:
  using Shorts [[gnu::vector_size(16)]] = std::uint16_t;
  using Ints [[gnu::vector_size(16)]] = std::uint32_t;

  Shorts digit_mask_{};
  Shorts pair_radixes_{};
  Ints quad_radixes_{};
  std::uint32_t low_radix_;  // Of the last four digits together.
  std::uint32_t rank_count_;
  std::array<int, kMaxTiles> radixes_{};
};

}  // namespace tilebase
