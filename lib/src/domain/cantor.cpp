#include "domain/cantor.hpp"

#include <tilebase/board.hpp>
#include <tilebase/error.hpp>

#include "domain/limits.hpp"
#include "domain/packed_board.hpp"

namespace tilebase {

std::uint64_t cantor_rank(Board board) {
  return cantor::rank(PackedBoard::cells(board), board.shape().cells()).value;
}

Board cantor_unrank(Shape shape, std::uint64_t rank) {
  require_board_size(shape);
  if (rank / 2 >= shape.states()) {
    throw InputError("the last rank of a " + shape.to_string() + " board is " +
                     format_number(2 * shape.states() - 1) + ", not " + format_number(rank));
  }
  return PackedBoard::pack(shape, cantor::unrank(rank, shape.cells()).items);
}

Board relabel(Board board, Board goal) {
  require_same_shape(board.shape(), goal.shape());
  const Shape shape = goal.shape();
  Nibbles names = 0;
  for (int cell = 0, next = 1; cell < shape.cells(); ++cell) {
    if (goal[cell] != 0) names |= nibbles::put(next++, goal[cell]);
  }
  Nibbles cells = 0;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    cells |= nibbles::put(nibbles::at(names, board[cell]), cell);
  }
  return PackedBoard::pack(shape, cells);
}

}  // namespace tilebase
