// Many boards at once, transposed so that each vector holds one cell of all of them.
#pragma once

#include <algorithm>
#include <array>
#include <tilebase/board.hpp>

#include "domain/packed_board.hpp"
#include "platform/simd/instructions.hpp"

TILEBASE_KERNELS_BEGIN

inline constexpr auto kTablebaseShapes = std::to_array<Shape>({{3, 3},
                                                               {2, 2},
                                                               {2, 3},
                                                               {3, 2},
                                                               {2, 4},
                                                               {4, 2},
                                                               {2, 5},
                                                               {5, 2},
                                                               {2, 6},
                                                               {6, 2},
                                                               {3, 4},
                                                               {4, 3}});

template <int Cells>
struct Columns {
  /// The tile times 16, which leaves the low nibble free for a label.
  std::array<Bytes, Cells> cells;
  Bytes tags;
};

/// Transposes kWidth boards.
template <int Cells>
TILEBASE_INLINE Columns<Cells> load_columns(const Board* boards) {
  std::array<Bytes, 8> bytes;
  TILEBASE_UNROLL
  for (std::size_t i = 0; i < 8; ++i) bytes[i] = load_lanes(boards + 2 * i, kLane * sizeof(Board));
  // Each perfect shuffle rotates the bits of a byte's index by one. Four of them exchange the board
  // index with the byte index.
  TILEBASE_UNROLL
  for (int round = 0; round < 4; ++round) {
    const std::array<Bytes, 8> before = bytes;
    TILEBASE_UNROLL
    for (std::size_t i = 0; i < 4; ++i) {
      bytes[2 * i] = zip<0>(before[i], before[i + 4]);
      bytes[2 * i + 1] = zip<1>(before[i], before[i + 4]);
    }
  }
  Columns<Cells> columns;
  TILEBASE_UNROLL
  for (int cell = 0; cell < Cells; ++cell) {
    const Bytes both = bytes[cell / 2];
    columns.cells[cell] = (cell % 2 == 0 ? as<Bytes>(as<Shorts>(both) << 4) : both) & 0xF0;
  }
  columns.tags = bytes[7];
  return columns;
}

template <int Cells>
std::size_t count_valid(const Board* boards, std::size_t count) {
  std::size_t valid = 0;
  for (; valid + kWidth <= count; valid += kWidth) {
    const auto cells = load_columns<Cells>(boards + valid).cells;
    Mask errors{};
    TILEBASE_UNROLL
    for (int cell = 0; cell < Cells; ++cell) {
      errors |= cells[cell] >= Cells * 16;
      TILEBASE_UNROLL
      for (int other = 0; other < cell; ++other) errors |= cells[cell] == cells[other];
    }
    if (any(as<Bytes>(errors))) break;
  }
  while (valid < count && nibbles::is_permutation(PackedBoard::bits(boards[valid]), Cells)) ++valid;
  return valid;
}

/// Returns Kernels<rows, cols>::kFunctions. `shape` must have a tablebase.
template <template <int, int> typename Kernels>
const auto& select_kernels(Shape shape) {
  static constexpr auto kEntries = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{
        Kernels<kTablebaseShapes[Index].rows(), kTablebaseShapes[Index].cols()>::kFunctions...};
  }(std::make_index_sequence<kTablebaseShapes.size()>{});
  return kEntries[std::ranges::find(kTablebaseShapes, shape) - kTablebaseShapes.begin()];
}

TILEBASE_KERNELS_END
