#include "support/oracle.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <queue>
#include <string>
#include <utility>

namespace tilebase::oracle {
namespace {

std::vector<int> in_order(Shape shape) {
  std::vector<int> tiles(shape.cells());
  std::ranges::iota(tiles, 0);
  return tiles;
}

bool move_blank(std::vector<int>& tiles, Shape shape, char letter) {
  const auto blank = static_cast<int>(std::ranges::find(tiles, 0) - tiles.begin());
  int row = blank / shape.cols();
  int col = blank % shape.cols();
  switch (letter) {
    case 'U': --row; break;
    case 'D': ++row; break;
    case 'L': --col; break;
    case 'R': ++col; break;
    default: return false;
  }
  if (row < 0 || row >= shape.rows() || col < 0 || col >= shape.cols()) return false;
  std::swap(tiles[blank], tiles[row * shape.cols() + col]);
  return true;
}

}  // namespace

std::vector<int> get_tiles(const Grid& board) {
  std::vector<int> tiles = in_order(board.shape());
  for (int& tile : tiles) tile = board[tile];
  return tiles;
}

std::optional<Grid> replay(const Grid& start, std::string_view letters) {
  std::vector<int> tiles = get_tiles(start);
  for (const char letter : letters) {
    if (!move_blank(tiles, start.shape(), letter)) return std::nullopt;
  }
  return Grid(start.shape(), tiles);
}

std::optional<Board> replay(Board start, std::string_view letters) {
  const std::optional<Grid> end = replay(Grid(start), letters);
  return end ? std::optional(end->board()) : std::nullopt;
}

int parity(const Grid& board) {
  const std::vector<int> tiles = get_tiles(board);
  const int cols = board.shape().cols();
  int sum = 0;
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (tiles[i] == 0) sum += static_cast<int>(i) / cols * (cols - 1);
    for (std::size_t j = i; j < tiles.size(); ++j) {
      sum += tiles[j] != 0 && tiles[j] < tiles[i] ? 1 : 0;
    }
  }
  return sum % 2;
}

std::vector<std::pair<std::string, Board>> list_slides(Board board, std::string_view order) {
  std::vector<std::pair<std::string, Board>> slides;
  for (const char letter : order) {
    std::vector<int> tiles = get_tiles(board);
    for (int length = 1; move_blank(tiles, board.shape(), letter); ++length) {
      slides.emplace_back(std::string(length, letter), Board(board.shape(), tiles));
    }
  }
  return slides;
}

std::map<Board, int> compute_distances(Board goal, int radius, Metric metric) {
  std::map<Board, int> distances{{goal, 0}};
  std::queue<Board> queue;
  for (queue.push(goal); !queue.empty(); queue.pop()) {
    const int distance = distances[queue.front()];
    if (distance == radius) break;
    for (const auto& [letters, next] : list_slides(queue.front())) {
      if (metric == Metric::single_tile && letters.size() > 1) continue;
      if (distances.emplace(next, distance + 1).second) queue.push(next);
    }
  }
  return distances;
}

std::vector<std::string> list_shortest_paths(const Grid& start, const Grid& goal,
                                             std::string_view order) {
  const int cols = start.shape().cols();
  std::vector<int> tiles = get_tiles(start);
  const int cell_count = static_cast<int>(tiles.size());
  std::vector<int> goal_cells(cell_count);
  for (int cell = 0; cell < cell_count; ++cell) goal_cells[goal[cell]] = cell;
  const auto get_gap = [&](int one, int other) {
    return std::abs(one / cols - other / cols) + std::abs(one % cols - other % cols);
  };
  std::vector<std::string> paths;
  std::string letters;
  std::function<void(int, int, int, int)> search;
  search = [&](int blank, int previous, int manhattan, int moves_left) {
    if (manhattan > moves_left) return;
    if (moves_left == 0) return paths.push_back(letters);
    for (const char letter : order) {
      const int next =
          blank + std::array{cols, -1, 1, -cols}[std::string_view("DLRU").find(letter)];
      if (next < 0 || next >= cell_count || next == previous || get_gap(blank, next) != 1) continue;
      const int goal_cell = goal_cells[tiles[next]];
      std::swap(tiles[blank], tiles[next]);
      letters += letter;
      search(next, blank, manhattan + get_gap(blank, goal_cell) - get_gap(next, goal_cell),
             moves_left - 1);
      letters.pop_back();
      std::swap(tiles[blank], tiles[next]);
    }
  };
  int manhattan = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    manhattan += tiles[cell] != 0 ? get_gap(cell, goal_cells[tiles[cell]]) : 0;
  }
  for (int moves_left = manhattan; paths.empty(); moves_left += 2) {
    search(start.blank(), -1, manhattan, moves_left);
  }
  return paths;
}

std::vector<Board> list_boards(Shape shape) {
  std::vector<int> tiles = in_order(shape);
  std::vector<Board> boards;
  do {
    boards.emplace_back(shape, tiles);
  } while (std::ranges::next_permutation(tiles).found);
  return boards;
}

Grid Random::grid(Shape shape) {
  std::vector<int> tiles = in_order(shape);
  for (std::size_t i = 1; i < tiles.size(); ++i) std::swap(tiles[i], tiles[below(i + 1)]);
  return {shape, tiles};
}

Board Random::board_with_blank(Shape shape, int cell) {
  std::vector<int> tiles = get_tiles(board(shape));
  std::swap(tiles[cell], *std::ranges::find(tiles, 0));
  return {shape, tiles};
}

Grid Random::solvable(const Grid& goal) {
  for (;;) {
    Grid start = grid(goal.shape());
    if (parity(start) == parity(goal)) return start;
  }
}

Grid Random::walk(Grid start, int moves) {
  for (Grid before = start; moves > 0;) {
    const std::optional<Grid> next = replay(start, std::string(1, "UDLR"[below(4)]));
    if (!next || next == before) continue;
    before = std::exchange(start, *next);
    --moves;
  }
  return start;
}

}  // namespace tilebase::oracle
