#include "domain/tiles.hpp"

#include <algorithm>

#include "domain/packed_board.hpp"

namespace tilebase {
namespace {

/// The tile that `written` stands for, if the number of cells may be the blank.
int normalize_tile(int written, int cells) {
  return written == -1 || written == cells ? 0 : written;
}

/// Takes the blank only as 0.
bool pack_tiles(Shape shape, std::span<const int> tiles, Board& board) {
  Nibbles cells = 0;
  unsigned seen = 0;
  int any_bits = 0;
#pragma GCC unroll 16
  for (std::size_t cell = 0; cell < Shape::kMaxCells; ++cell) {
    if (cell == tiles.size()) break;
    any_bits |= tiles[cell];
    seen |= 1U << (tiles[cell] & 31);
    cells |= nibbles::put(tiles[cell], static_cast<int>(cell));
  }
  if ((any_bits & ~15) != 0 || seen + 1 != 1U << tiles.size()) return false;
  board = PackedBoard::pack(shape, cells);
  return true;
}

[[gnu::noinline]] bool pack_with_other_blank(Shape shape, std::span<const int> tiles,
                                             Board& board) {
  std::array<int, Shape::kMaxCells> meant{};
  std::ranges::transform(tiles, meant.begin(),
                         [shape](int tile) { return normalize_tile(tile, shape.cells()); });
  return pack_tiles(shape, std::span(meant).first(tiles.size()), board);
}

}  // namespace

bool try_board(Shape shape, std::span<const int> tiles, Board& board) {
  return std::ssize(tiles) == shape.cells() && shape.fits_board() &&
         (pack_tiles(shape, tiles, board) || pack_with_other_blank(shape, tiles, board));
}

bool try_grid(Shape shape, std::span<const int> tiles, Grid& grid) {
  if (std::ssize(tiles) != shape.cells()) return false;
  if (Board board; shape.fits_board()) {
    const bool valid = try_board(shape, tiles, board);
    grid = board;
    return valid;
  }
  Tiles meant(shape);
  std::vector<bool> seen(tiles.size());
  for (std::size_t cell = 0; cell < tiles.size(); ++cell) {
    const int tile = normalize_tile(tiles[cell], shape.cells());
    if (tile < 0 || tile >= shape.cells() || seen[tile]) return false;
    seen[tile] = true;
    meant.all()[cell] = tile;
  }
  grid = meant.grid();
  return true;
}

Tiles::Tiles(const Grid& grid) : shape_(grid.shape_), many_(grid.large_) {
  if (!many_.empty()) return;
  const Nibbles cells = PackedBoard::cells(grid.board_);
  for (int cell = 0; cell < Shape::kMaxCells; ++cell) few_[cell] = nibbles::at(cells, cell);
}

int Tiles::blank() const { return std::ranges::find(all(), 0) - all().begin(); }

Tiles Tiles::inverse() const {
  Tiles inverse(shape_);
  const std::span<int> cells = inverse.all();
  for (int cell = 0; const int tile : all()) cells[tile] = cell++;
  return inverse;
}

Grid Tiles::grid() const {
  Grid grid;
  grid.shape_ = shape_;
  grid.large_ = many_;
  if (many_.empty()) pack_tiles(shape_, all(), grid.board_);
  return grid;
}

}  // namespace tilebase
