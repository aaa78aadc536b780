// Cell coordinates and adjacency.
#pragma once

#include <array>
#include <cstdlib>
#include <tilebase/board.hpp>

namespace tilebase {

inline constexpr std::array kMoves{Move::down, Move::left, Move::right, Move::up};

struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr Cell operator-(Cell to, Cell from) {
    return {to.row - from.row, to.col - from.col};
  }
};

constexpr Cell get_cell(Shape shape, int number) {
  return {number / shape.cols(), number % shape.cols()};
}

/// The row-major index, or -1 off the board.
constexpr int get_cell_index(Shape shape, Cell cell) {
  const auto is_below = [](unsigned index, unsigned end) { return index < end; };  // False for -1.
  const bool inside = is_below(cell.row, shape.rows()) && is_below(cell.col, shape.cols());
  return inside ? cell.row * shape.cols() + cell.col : -1;
}

/// A table, because a branch on a move is rarely predicted.
inline constexpr std::array<Cell, 4> kSteps{{{1, 0}, {0, -1}, {0, 1}, {-1, 0}}};

constexpr Cell get_adjacent_cell(Cell cell, Move move) {
  const Cell step = kSteps[static_cast<std::size_t>(move)];
  return {cell.row + step.row, cell.col + step.col};
}

/// The cell that the blank reaches from `cell`, or -1 off the board.
constexpr int get_neighbor_index(Shape shape, int cell, Move move) {
  return get_cell_index(shape, get_adjacent_cell(get_cell(shape, cell), move));
}

/// The Manhattan distance between two cells.
inline int get_cell_distance(Cell one, Cell other) {
  return std::abs(one.row - other.row) + std::abs(one.col - other.col);
}

}  // namespace tilebase
