#include <array>
#include <cstring>
#include <tilebase/board.hpp>

#include "domain/limits.hpp"
#include "domain/packed_board.hpp"
#include "domain/tiles.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

/// Expands the first eight nibbles to bytes.
std::uint64_t as_bytes(Nibbles list) {
  list = (list & 0xFFFF) | (list & 0xFFFF'0000) << 16;
  list = (list | list << 8) & 0x00FF'00FF'00FF'00FF;
  return (list | list << 4) & 0x0F0F'0F0F'0F0F'0F0F;
}

}  // namespace

Nibbles PackedBoard::unpack_large(Board board) {
  const int count = board.shape().cells();
  Nibbles cells = nibbles::first(board.bits_, kStoredCells);
  unsigned left = (1U << count) - 1;
  for (int cell = 0; cell < kStoredCells; ++cell) left ^= 1U << nibbles::at(cells, cell);
  for (int cell = kStoredCells; cell < count; ++cell, left &= left - 1) {
    cells |= nibbles::put(std::countr_zero(left), cell);
  }
  return (board.bits_ & kDescendingEnd) != 0 ? nibbles::swap(cells, 14, 15) : cells;
}

Board::Board(Shape shape, std::span<const int> tiles) {
  if (try_board(shape, tiles, *this)) return;
  require_board_size(shape);
  throw InputError(describe_invalid_tiles(shape, tiles));
}

void Board::to_bytes(std::span<const Board> boards, std::span<std::uint8_t> tiles) {
  const int count = boards.empty() ? 0 : boards.front().shape().cells();
  if (tiles.size() != boards.size() * count) {
    throw InputError(format_text("`tiles.size()` is {}; expected {} for each board ({})",
                                 tiles.size(), count, boards.size() * count));
  }
  std::uint8_t* out = tiles.data();
  for (const Board board : boards) {
    require_same_shape(boards.front().shape(), board.shape());
    const Nibbles cells = PackedBoard::cells(board);
    const std::array bytes{as_bytes(cells), as_bytes(cells >> 32)};
    // Copies sixteen bytes wherever later boards overwrite the excess.
    if (tiles.data() + tiles.size() - out >= std::ssize(bytes) * 8) {
      std::memcpy(out, bytes.data(), sizeof bytes);
    } else {
      std::memcpy(out, bytes.data(), count);
    }
    out += count;
  }
}

int Board::operator[](int cell) const { return nibbles::at(PackedBoard::cells(*this), cell); }

int Board::blank() const { return nibbles::find_zero(PackedBoard::cells(*this)); }

std::optional<Board> Board::moved(Move move) const {
  const std::optional<Grid> next = Grid(*this).moved(move);
  return next ? std::optional(next->board()) : std::nullopt;
}

}  // namespace tilebase
