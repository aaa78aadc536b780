#include <algorithm>
#include <cstring>
#include <tilebase/board.hpp>
#include <tilebase/error.hpp>

#include "domain/limits.hpp"
#include "domain/packed_board.hpp"
#include "notation/kernels/kernels.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

/// Eight bytes below 16 as eight nibbles.
Nibbles join(std::uint64_t bytes) {
  bytes = (bytes | bytes >> 4) & 0x00FF'00FF'00FF'00FF;
  bytes = (bytes | bytes >> 8) & 0x0000'FFFF'0000'FFFF;
  return (bytes | bytes >> 16) & 0xFFFF'FFFF;
}

/// Reads Word at both ends of each board, which covers it without reading past it.
template <typename Word>
std::size_t pack_unchecked(Shape shape, const std::uint8_t* tiles, std::span<Board> boards) {
  const std::size_t cells = shape.cells();
  const std::size_t tail = cells - sizeof(Word);
  for (std::size_t i = 0; i < boards.size(); ++i, tiles += cells) {
    Word first = 0;
    Word last = 0;
    std::memcpy(&first, tiles, sizeof first);
    std::memcpy(&last, tiles + tail, sizeof last);
    if (((first | last) & 0xF0F0'F0F0'F0F0'F0F0) != 0) return i;
    const Nibbles all = join(first) | join(last) << (4 * tail);
    if (!shape.has_table() && !nibbles::is_permutation(all, shape.cells())) return i;
    boards[i] = PackedBoard::pack(shape, all);
  }
  return boards.size();
}

}  // namespace

std::size_t Board::from_bytes(Shape shape, std::span<const std::uint8_t> tiles,
                              std::span<Board> boards) {
  require_board_size(shape);
  if (tiles.size() != boards.size() * shape.cells()) {
    throw InputError(format_text("`tiles.size()` is {}; expected {} for each board ({})",
                                 tiles.size(), shape.cells(), boards.size() * shape.cells()));
  }
  const std::size_t packed = shape.cells() < 8
                                 ? pack_unchecked<std::uint32_t>(shape, tiles.data(), boards)
                                 : pack_unchecked<std::uint64_t>(shape, tiles.data(), boards);
  if (!shape.has_table()) return packed;
  const std::size_t valid = get_text_kernels(shape).count_valid(boards.data(), packed);
  std::ranges::fill(boards.subspan(valid, packed - valid),
                    Board{});  // Never return an invalid board.
  return valid;
}

}  // namespace tilebase
