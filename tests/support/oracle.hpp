// The puzzle on plain arrays, for any size. It uses the library only to carry boards.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <tilebase/grid.hpp>
#include <tilebase/metric.hpp>
#include <utility>
#include <vector>

namespace tilebase::oracle {

std::vector<int> get_tiles(const Grid& board);

/// The board after the blank has moved in each of these directions; nothing where one leaves the
/// board.
std::optional<Board> replay(Board start, std::string_view letters);
std::optional<Grid> replay(const Grid& start, std::string_view letters);

/// What no move changes, by counting inversions.
int parity(const Grid& board);

/// Each multi-tile move as its letters, such as "UU", with the board after it: by direction in
/// `order`, and then from the shortest.
std::vector<std::pair<std::string, Board>> list_slides(Board board,
                                                       std::string_view order = "DLRU");

/// The distance of every board that is at most `radius` moves from `goal`.
std::map<Board, int> compute_distances(Board goal, int radius = 1000,
                                       Metric metric = Metric::single_tile);

/// Every shortest solution as letters, sorted by `order`, from IDA* with Manhattan distance.
std::vector<std::string> list_shortest_paths(const Grid& start, const Grid& goal,
                                             std::string_view order);

/// Every arrangement, in lexicographic order.
std::vector<Board> list_boards(Shape shape);

/// Seeded, so that every run tests the same.
class Random {
 public:
  std::size_t below(std::size_t limit) { return engine_() % limit; }
  Grid grid(Shape shape);
  Board board(Shape shape) { return grid(shape).board(); }
  Board board_with_blank(Shape shape, int cell);
  /// A board that `goal` can reach.
  Grid solvable(const Grid& goal);
  Board solvable(Board goal) { return solvable(Grid(goal)).board(); }
  /// After this many moves, of which none undoes the last.
  Grid walk(Grid start, int moves);

 private:
  std::mt19937_64 engine_{1868};
};

}  // namespace tilebase::oracle
