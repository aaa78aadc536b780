// The address of one query, with each board in a vector, a byte for each cell.
#pragma once

#include <array>
#include <utility>

#include "domain/packed_board.hpp"
#include "platform/simd/instructions.hpp"
#include "tablebase/geometry.hpp"
#include "tablebase/kernels/kernels.hpp"

namespace tilebase {

/// The data that depends only on the two blanks, computed at compile time.
template <int Rows, int Cols, Metric Layout>
struct BlankTables {
  static constexpr Geometry kGeometry{Shape{Rows, Cols}, Layout};
  static constexpr int kCells = kGeometry.cells();
  using Shuffle = std::array<std::uint8_t, 16>;

  struct Row {
    std::uint16_t first_block = 0;
    /// Marked unreachable where the order must be odd, so that an odd order clears the mark.
    std::uint16_t reading = 0;
  };

  /// By the goal's blank: each cell's index in the table, made negative so that the zeros from a
  /// shift are greater than all of them.
  std::array<Shuffle, kCells> labels{};
  /// By both blanks: the cells of the tiles in the table's row-major order, the last tile first.
  std::array<Shuffle, std::size_t{kCells} * kCells> orders{};
  std::array<Row, std::size_t{kCells} * kCells> rows{};

  constexpr BlankTables() {
    for (int goal_blank = 0; goal_blank < kCells; ++goal_blank) {
      const Cell goal = kGeometry.map_cell(goal_blank, goal_blank);
      std::array<int, kCells> indexes{};
      for (int cell = 0; cell < kCells; ++cell) {
        indexes[cell] = kGeometry.number(kGeometry.map_cell(goal_blank, cell));
        labels[goal_blank][cell] = static_cast<std::uint8_t>(0x80 + indexes[cell]);
      }
      for (int blank = 0; blank < kCells; ++blank) {
        Shuffle& order = orders[goal_blank * kCells + blank];
        for (int cell = 0; cell < kCells; ++cell) {
          const int index = indexes[cell] - (indexes[cell] > indexes[blank] ? 1 : 0);
          if (cell != blank) order[kCells - 2 - index] = static_cast<std::uint8_t>(cell);
        }
        const Cell at = kGeometry.map_cell(goal_blank, blank);
        rows[goal_blank * kCells + blank] = {
            static_cast<std::uint16_t>(
                kGeometry.get_first_block(kGeometry.get_table(goal), at.row)),
            static_cast<std::uint16_t>(get_reading(goal, at) +
                                       kUnreachable * kGeometry.get_order_parity(goal, at.row))};
      }
    }
  }
};

template <int Rows, int Cols, Metric Layout>
// NOLINTNEXTLINE(modernize-avoid-c-style-cast): clang-tidy takes the enum argument for a cast.
alignas(16) inline constexpr BlankTables<Rows, Cols, Layout> kBlankTables;

}  // namespace tilebase

TILEBASE_KERNELS_BEGIN

/// For each tile, its cell on the board.
template <unsigned Cells>
TILEBASE_INLINE Lane invert(std::uint64_t board) {
  using Quad [[gnu::vector_size(32)]] = std::uint64_t;
  Quad inverse{};
  TILEBASE_UNROLL
  for (std::uint64_t first = 1; first < Cells; first += 4) {  // Cell 0 would add only zeros.
    const Quad cells = Quad{0, 1, 2, 3} + first;
    inverse |= (cells < Cells ? cells : 0) << (((Quad{} + board) >> (4 * cells - 2)) & 60);
  }
  const LaneWords halves = __builtin_shufflevector(inverse, inverse, 0, 1) |
                           __builtin_shufflevector(inverse, inverse, 2, 3);
  return spread_nibbles(halves | __builtin_shufflevector(halves, halves, 1, 0));
}

/// Counts, for each byte, the smaller bytes before it.
template <std::size_t... Shift>
TILEBASE_INLINE LaneWords get_cantor_digits(Lane labels, std::index_sequence<Shift...> /*shifts*/) {
  return as<LaneWords>(
      -(... + (as<SignedLane>(labels) > as<SignedLane>(shift_up<Shift + 1>(labels)))));
}

template <int Rows, int Cols, Metric Layout>
Address locate_one(Board start, Board goal) {
  constexpr int kCells = Rows * Cols;
  constexpr int kTiles = kCells - 1;
  constexpr auto& kTables = kBlankTables<Rows, Cols, Layout>;
  const unsigned goal_blank = nibbles::find_zero(PackedBoard::bits(goal));
  const unsigned blanks = goal_blank * kCells + nibbles::find_zero(PackedBoard::bits(start));

  const Lane label_of_tile = pick_first<kCells>(load<Lane>(&kTables.labels[goal_blank]),
                                                invert<kCells>(PackedBoard::bits(goal)));
  const Lane tiles = pick_first<kCells>(spread_nibbles(LaneWords{PackedBoard::bits(start)}),
                                        load<Lane>(&kTables.orders[blanks]));
  const LaneWords digits = get_cantor_digits(pick_first<kCells>(label_of_tile, tiles),
                                             std::make_index_sequence<kTiles - 1>{});

  // Byte i weighs i!/2. A multiplication adds up four weighted digits in its top 16 bits.
  constexpr std::uint64_t kEvenBytes = 0x00FF'00FF'00FF'00FF;
  constexpr std::uint64_t kEvenWeights = 360 + (12ULL << 16) + (1ULL << 32);
  constexpr std::uint64_t kOddWeights = 2520 + (60ULL << 16) + (3ULL << 32);
  const std::uint64_t inner = digits[0] & (~0ULL >> (8 * std::max(8 - kTiles, 0)));
  const std::uint64_t entry =
      ((inner & kEvenBytes) * kEvenWeights + ((inner >> 8) & kEvenBytes) * kOddWeights) >> 48;
  std::uint64_t inversions = (inner * 0x0101'0101'0101'0101) >> 56;
  std::uint64_t block = 0;
  TILEBASE_UNROLL
  for (int index = kTiles - 1; index >= Geometry::kBlockTiles; --index) {
    const std::uint64_t digit = (digits[1] >> (8 * (index - 8))) & 0xFF;
    block = block * (index + 1) + digit;
    inversions += digit;
  }

  const auto row = kTables.rows[blanks];
  const auto reading = static_cast<std::uint32_t>(row.reading ^ (inversions % 2 * kUnreachable));
  // A branch here would be unpredictable.
  const std::uint32_t keep = kTiles > Geometry::kBlockTiles ? reading / kUnreachable - 1 : ~0U;
  return {static_cast<std::uint32_t>(row.first_block + block) & keep, reading, entry};
}

TILEBASE_KERNELS_END
