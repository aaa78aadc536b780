#include "domain/random_board.hpp"

#include <utility>

#include "domain/walk.hpp"

namespace tilebase {
namespace {

void swap_two_tiles(std::span<int> tiles) {
  const int first = tiles[0] == 0 || tiles[1] == 0 ? 2 : 0;
  std::swap(tiles[first], tiles[first + 1]);
}

}  // namespace

Grid flip_parity(const Grid& board) {
  Tiles tiles(board);
  swap_two_tiles(tiles.all());
  return tiles.grid();
}

// The Fisher-Yates shuffle. One more swap maps the unsolvable boards one-to-one to solvable ones.
Grid shuffle_board(const Grid& goal, Random& random) {
  const Shape shape = goal.shape();
  Tiles board(goal);
  const std::span<int> tiles = board.all();
  int swaps = 0;
  for (int cell = shape.cells() - 1; cell > 0; --cell) {
    const int other = random.below(cell + 1);
    std::swap(tiles[cell], tiles[other]);
    swaps += other != cell ? 1 : 0;
  }
  swaps += get_cell_distance(get_cell(shape, board.blank()), get_cell(shape, goal.blank()));
  if (swaps % 2 == 1) swap_two_tiles(tiles);
  return board.grid();
}

Grid apply_random_walk(const Grid& start, int moves, Random& random) {
  Walk walk(start);
  for (std::optional<Move> back; moves > 0;) {
    const Move move = kMoves[random.below(4)];
    if (move == back || walk.step(move) == 0) continue;
    back = opposite(move);
    --moves;
  }
  return walk.grid();
}

}  // namespace tilebase
