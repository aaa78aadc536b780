// A move is one transposition and moves the blank by one cell. So a goal is reachable exactly when
// the permutation from the start has the parity of the blank's Manhattan distance.
#include <tilebase/grid.hpp>
#include <utility>

#include "domain/cell.hpp"
#include "domain/limits.hpp"
#include "domain/packed_board.hpp"
#include "domain/tiles.hpp"

namespace tilebase {
namespace {

/// The parity of the permutation, plus that of the blank's distance from cell 0.
unsigned get_parity(Board board) {
  const Shape shape = board.shape();
  Nibbles cells = PackedBoard::cells(board);
  const int blank = nibbles::find_zero(cells);
  unsigned odd_above = 0;  // Bit t says whether an odd number of the tiles so far are above t.
  unsigned parity = get_cell_distance(get_cell(shape, blank), {});
  for (int cell = 0; cell < shape.cells(); ++cell, cells >>= 4) {
    parity ^= odd_above >> (cells & 15);
    odd_above ^= (1U << (cells & 15)) - 1;
  }
  return parity & 1;
}

}  // namespace

bool solvable(const Grid& start, const Grid& goal) {
  const Shape shape = start.shape();
  require_same_shape(shape, goal.shape());
  if (shape.fits_board()) return solvable(start.board(), goal.board());
  Tiles order(start);
  const Tiles goal_cells = Tiles(goal).inverse();
  const std::span<int> targets = order.all();
  int steps =
      get_cell_distance(get_cell(shape, order.blank()), get_cell(shape, goal_cells.all()[0]));
  for (int& tile : targets) tile = goal_cells.all()[tile];
  for (int cell = 0; cell < shape.cells(); ++cell) {
    for (; targets[cell] != cell; ++steps) std::swap(targets[cell], targets[targets[cell]]);
  }
  return steps % 2 == 0;
}

bool solvable(Board start, Board goal) {
  require_same_shape(start.shape(), goal.shape());
  return get_parity(start) == get_parity(goal);
}

}  // namespace tilebase
