// The addresses of many queries. With the boards transposed, every step is a compare or a select.
#pragma once

#include <array>

#include "domain/board_columns.hpp"
#include "platform/simd/instructions.hpp"
#include "tablebase/geometry.hpp"
#include "tablebase/kernels/kernels.hpp"

namespace tilebase {

/// All that a query needs to know about the cell of its goal's blank, in a byte.
struct GoalCode {
  static constexpr int kTable = 3;
  static constexpr int kOddRow = 4;
  static constexpr int kOddOrder = 8;
  static constexpr int kFlipRows = 32;
  static constexpr int kFlipCols = 64;
  static constexpr int kTranspose = 128;

  static constexpr int encode(const Geometry& geometry, int blank) {
    const Symmetry symmetry = geometry.get_symmetry(blank);
    const Cell goal = geometry.map_cell(blank, blank);
    return geometry.get_table(goal) + kOddRow * Geometry::get_distance_parity(goal, 0) +
           kOddOrder * geometry.get_order_parity(goal, 0) + (symmetry.flip_rows ? kFlipRows : 0) +
           (symmetry.flip_cols ? kFlipCols : 0) + (symmetry.transpose ? kTranspose : 0);
  }
};

/// The same for the start's blank. Its parities lie where those of GoalCode and Reading do, so
/// that one XOR combines them.
struct BlankCode {
  static constexpr int kColumn = 3;
  static constexpr int kRowShift = 4;

  static constexpr int encode(const Geometry& geometry, Cell blank) {
    return blank.col + GoalCode::kOddRow * Geometry::get_distance_parity({}, blank.row) +
           GoalCode::kOddOrder * geometry.get_order_parity({}, blank.row) +
           (blank.row << kRowShift);
  }
};
static_assert(GoalCode::kOddRow == kOddRow && GoalCode::kOddOrder == kUnreachable);

}  // namespace tilebase

TILEBASE_KERNELS_BEGIN

template <int Rows, int Cols, Metric Layout>
class ManyLocator {
 public:
  static bool locate(const Board* starts, const Board* goals, std::size_t count,
                     AddressStrip& out) {
    Bytes other_size{};
    for (std::size_t first = 0; first < count; first += kWidth) {
      const auto goal = load_columns<kCells>(goals + first);
      const Bytes goal_code = encode_goal(goal.cells);
      const Cells goal_cells = canonical(goal.cells, goal_code);
      const auto start = load_columns<kCells>(starts + first);
      other_size |= (start.tags ^ kTag) | (goal.tags ^ kTag);

      Bytes blank_code{};
      Tiles tiles = remove_blank(canonical(start.cells, goal_code), blank_code);
      relabel(tiles, goal_cells);
      write_addresses(get_cantor_digits(tiles), goal_code, blank_code, out, first);
    }
    return !any(other_size);
  }

 private:
  static constexpr Geometry kGeometry{Shape{Rows, Cols}, Layout};
  static constexpr std::uint8_t kTag = PackedBoard::tag(kGeometry.shape());
  static constexpr int kCells = kGeometry.cells();
  static constexpr int kTiles = kGeometry.tiles();
  using Cells = std::array<Bytes, kCells>;
  using Tiles = std::array<Bytes, kTiles>;

  static constexpr Cell get_stored_cell(int number) { return get_cell(kGeometry.stored(), number); }

  TILEBASE_INLINE static Bytes encode_goal(const Cells& cells) {
    Bytes code{};
    TILEBASE_UNROLL
    for (int cell = 0; cell < kCells; ++cell) {
      code |= as<Bytes>(cells[cell] == 0) & splat(GoalCode::encode(kGeometry, cell));
    }
    return code;
  }

  /// Applies `symmetry` to the boards whose code has `flag`.
  TILEBASE_INLINE static void mirror(Cells& cells, Symmetry symmetry, Bytes code, int flag) {
    const Mask expected = (code & splat(flag)) == splat(flag);
    const Cells before = cells;
    TILEBASE_UNROLL
    for (int cell = 0; cell < kCells; ++cell) {
      const int image = kGeometry.number(symmetry.apply(kGeometry.stored(), get_stored_cell(cell)));
      cells[cell] = expected ? before[image] : before[cell];
    }
  }

  TILEBASE_INLINE static Cells canonical(const Cells& given, Bytes goal_code) {
    Cells cells;
    TILEBASE_UNROLL
    for (int cell = 0; cell < kCells; ++cell) {
      cells[kGeometry.number(kGeometry.orient(cell))] = given[cell];
    }
    mirror(cells, {.flip_rows = true}, goal_code, GoalCode::kFlipRows);
    mirror(cells, {.flip_cols = true}, goal_code, GoalCode::kFlipCols);
    if (kGeometry.square()) mirror(cells, {.transpose = true}, goal_code, GoalCode::kTranspose);
    return cells;
  }

  TILEBASE_INLINE static Tiles remove_blank(const Cells& cells, Bytes& blank_code) {
    Tiles tiles;
    Mask passed{};
    TILEBASE_UNROLL
    for (int cell = 0; cell < kCells; ++cell) {
      const Mask here = cells[cell] == 0;
      blank_code |= as<Bytes>(here) & splat(BlankCode::encode(kGeometry, get_stored_cell(cell)));
      passed |= here;
      if (cell < kTiles) tiles[cell] = passed < 0 ? cells[cell + 1] : cells[cell];
    }
    return tiles;
  }

  /// Replaces each tile by its goal cell. XOR clears the high nibble only for the same tile, so the
  /// minimum is that cell: two operations, where compare and select take three.
  TILEBASE_INLINE static void relabel(Tiles& tiles, const Cells& goal) {
    Cells labelled;
    TILEBASE_UNROLL
    for (int cell = 0; cell < kCells; ++cell) labelled[cell] = goal[cell] | splat(cell);
    TILEBASE_UNROLL
    for (int index = 0; index < kTiles; ++index) {
      Bytes label = tiles[index] ^ labelled[0];
      TILEBASE_UNROLL
      for (int cell = 1; cell < kCells; ++cell) {
        label = get_min(label, tiles[index] ^ labelled[cell]);
      }
      tiles[index] = label;
    }
  }

  TILEBASE_INLINE static Tiles get_cantor_digits(const Tiles& labels) {
    Tiles digits{};
    TILEBASE_UNROLL
    for (int index = 0; index < kTiles; ++index) {
      TILEBASE_UNROLL
      for (int later = index + 1; later < kTiles; ++later) {
        digits[index] -= as<Bytes>(as<Mask>(labels[index]) > as<Mask>(labels[later]));
      }
    }
    return digits;
  }

  /// Bytes have no multiplication, but these products never carry into the next byte.
  TILEBASE_INLINE static Bytes times(Bytes bytes, int factor) {
    return as<Bytes>(as<Shorts>(bytes) * static_cast<std::uint16_t>(factor));
  }

  /// Stores the number with the digit `top` followed by the digits First to Last - 1. Digits are
  /// combined as bytes while they fit, because a vector holds twice as many bytes as shorts.
  template <int First, int Last>
  TILEBASE_INLINE static void write_number(Bytes top, int top_radix, const Tiles& digits, Mask keep,
                                           std::uint16_t* out) {
    Shorts low{};
    Shorts high{};
    Bytes group = top;
    int group_radix = top_radix;
    TILEBASE_UNROLL
    for (int index = First; index <= Last; ++index) {
      if (index == Last || group_radix * (kTiles - index) > 256) {
        group &= as<Bytes>(keep);
        low = low * static_cast<std::uint16_t>(group_radix) + as<Shorts>(zip<0>(group, Bytes{}));
        high = high * static_cast<std::uint16_t>(group_radix) + as<Shorts>(zip<1>(group, Bytes{}));
        group = Bytes{};
        group_radix = 1;
      }
      group = times(group, kTiles - index) + digits[index];
      group_radix *= kTiles - index;
    }
    store_lanes(out, 2 * kLane, low);
    store_lanes(out + kLane / 2, 2 * kLane, high);
  }

  TILEBASE_INLINE static void write_addresses(const Tiles& digits, Bytes goal_code,
                                              Bytes blank_code, AddressStrip& out,
                                              std::size_t first) {
    Bytes inversions{};
    TILEBASE_UNROLL
    for (int index = 0; index < kTiles; ++index) inversions += digits[index];
    const Bytes parities =
        (goal_code & splat(kOddRow | kUnreachable)) ^ times(inversions & 1, kUnreachable);
    const Bytes reading = (blank_code & splat(kReadings - 1)) ^ parities;
    store(&out.reading[first], reading);

    const Mask reachable = (reading & splat(kUnreachable)) == 0;
    const Bytes table_row = times(goal_code & splat(GoalCode::kTable), kGeometry.rows()) +
                            (blank_code >> BlankCode::kRowShift);
    constexpr int kOuterTiles = kTiles - kGeometry.block_tiles();
    write_number<0, kOuterTiles>(table_row, kGeometry.tables() * kGeometry.rows(), digits,
                                 reachable, &out.block[first]);
    write_number<kOuterTiles, kTiles - 2>(Bytes{}, 1, digits, reachable, &out.entry[first]);
  }
};

TILEBASE_KERNELS_END
