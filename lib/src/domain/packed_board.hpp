// The bits of a Board, for the library's own use.
//
// Bits 0 to 55 hold the first 14 cells, a nibble each. The top byte is the tag: columns - 1 in
// three bits, then rows - 1 in three. Cells 14 and 15 hold whichever tiles are left, and the next
// bit says whether those two descend. So every board fits a word, and a batch moves little memory.
#pragma once

#include <bit>
#include <cstdint>
#include <tilebase/board.hpp>

#include "domain/cell.hpp"
#include "domain/metric.hpp"
#include "domain/nibbles.hpp"

namespace tilebase {

static_assert(std::endian::native == std::endian::little, "the kernels read boards as bytes");
static_assert(sizeof(Board) == 8);

struct PackedBoard {
  static constexpr int kStoredCells = 14;
  static constexpr int kTagShift = 56;
  static constexpr std::uint64_t kDescendingEnd = std::uint64_t{1} << 62;

  static constexpr std::uint8_t tag(Shape shape) {
    return static_cast<std::uint8_t>((shape.rows() - 1) << 3 | (shape.cols() - 1));
  }
  static constexpr std::uint8_t tag(Board board) { return (board.bits_ >> kTagShift) & 63; }

  static constexpr std::uint64_t bits(Board board) { return board.bits_; }
  /// The caller must validate `bits` before a user sees the board.
  static constexpr Board from_bits(std::uint64_t bits) {
    Board board;
    board.bits_ = bits;
    return board;
  }

  /// `cells` must be a permutation, with zeros after it.
  static constexpr Board pack(Shape shape, Nibbles cells) {
    const bool descends = shape.cells() == 16 && nibbles::at(cells, 14) > nibbles::at(cells, 15);
    return from_bits(nibbles::first(cells, kStoredCells) | std::uint64_t{tag(shape)} << kTagShift |
                     (descends ? kDescendingEnd : 0));
  }
  static Nibbles cells(Board board) {
    if (board.shape().cells() > kStoredCells) return unpack_large(board);
    return nibbles::first(board.bits_, kStoredCells);
  }

 private:
  static Nibbles unpack_large(Board board);
};

/// Slides the tile in cell `from` into the blank.
constexpr Nibbles slide(Nibbles cells, int blank, int from) {
  const int tile = nibbles::at(cells, from);
  return cells ^ nibbles::put(tile, from) ^ nibbles::put(tile, blank);
}

/// The blank's next cell, by its cell and the move. An illegal move maps to the same cell.
using StepTargets = std::array<std::array<std::uint8_t, 4>, Shape::kMaxCells>;

constexpr StepTargets get_step_targets(Shape shape) {
  StepTargets targets{};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    for (const Move move : kMoves) {
      const int target = get_neighbor_index(shape, cell, move);
      targets[cell][static_cast<std::size_t>(move)] =
          static_cast<std::uint8_t>(target < 0 ? cell : target);
    }
  }
  return targets;
}

/// Calls visit(slide, next) in the order of legal_slides(), on a board of up to 14 cells.
template <typename Visit>
void for_each_slide(Board board, const std::array<Move, 4>& order, Metric metric,
                    const Visit& visit) {
  const int blank = nibbles::find_zero(PackedBoard::bits(board));
  const Cell start = get_cell(board.shape(), blank);
  for (const Move move : order) {
    std::uint64_t bits = PackedBoard::bits(board);
    Cell cell = start;
    for (int length = 1, to = blank; length <= get_max_slide_length(metric); ++length) {
      cell = get_adjacent_cell(cell, move);
      const int from = get_cell_index(board.shape(), cell);
      if (from < 0) break;
      bits = slide(bits, std::exchange(to, from), from);
      visit(Slide{move, length}, PackedBoard::from_bits(bits));
    }
  }
}

}  // namespace tilebase
