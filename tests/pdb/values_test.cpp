// Compares pattern databases with a plain search over whole boards in which other tiles move for
// free.
#include <algorithm>
#include <bit>
#include <deque>
#include <map>
#include <ranges>

#include "pdb/descent.hpp"
#include "pdb/partition.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

constexpr int kOtherTile = -1;

/// By cell: 0 for the blank, a tile of the pattern as one more than its goal cell, or kOtherTile.
using Masked = std::vector<int>;

std::map<Masked, int> compute_pattern_distances(const Masked& goal, Shape shape) {
  std::map<Masked, int> moves;
  for (std::deque<std::pair<Masked, int>> open{{goal, 0}}; !open.empty();) {
    const auto [board, count] = open.front();
    open.pop_front();
    if (!moves.emplace(board, count).second) continue;
    const int blank = static_cast<int>(std::ranges::find(board, 0) - board.begin());
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const int cols = shape.cols();
      if (std::abs(cell / cols - blank / cols) + std::abs(cell % cols - blank % cols) != 1) {
        continue;
      }
      Masked next = board;
      std::swap(next[cell], next[blank]);
      board[cell] == kOtherTile ? open.emplace_front(next, count)
                                : open.emplace_back(next, count + 1);
    }
  }
  return moves;
}

int get_pdb_value(const PatternDatabase& table, const Masked& board) {
  const CellSet goal_cells = table.pattern().goal_cells;
  const int padding = order::padding(std::popcount(goal_cells));
  order::Order tiles = order::kAscending & ((1U << (3 * padding)) - 1);
  CellSet cells = 0;
  for (int cell = 0, index = padding; cell < std::ssize(board); ++cell) {
    if (board[cell] <= 0) continue;
    cells |= get_cell_bit(cell);
    tiles |= (padding + std::popcount(goal_cells & (get_cell_bit(board[cell] - 1) - 1)))
             << (3 * index++);
  }
  const int blank = static_cast<int>(std::ranges::find(board, 0) - board.begin());
  return decode_value(table, {cells, tiles}, blank).value();
}

Masked mask_board(Board board, Board goal, CellSet goal_cells) {
  Masked cells(board.shape().cells(), kOtherTile);
  cells[board.blank()] = 0;
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    for (int goal_cell = 0; goal_cell < std::ssize(cells); ++goal_cell) {
      if (board[cell] == goal[goal_cell] && (goal_cells & get_cell_bit(goal_cell)) != 0) {
        cells[cell] = goal_cell + 1;
      }
    }
  }
  return cells;
}

TEST_CASE("every value is the fewest moves of the pattern's own tiles") {
  for (const auto& [shape, goal_cells] : {std::pair(Shape{3, 3}, CellSet{0b1'1011'0110}),
                                          {Shape{4, 2}, 0b1111'1110},
                                          {Shape{4, 3}, 0b1000'0100'1010},
                                          {Shape{4, 4}, 0b1'0010},
                                          {Shape{5, 2}, 0b1000},
                                          {Shape{9, 2}, 0b1'0000'0110},
                                          {Shape{5, 5}, 0b10'0010}}) {
    const PatternIndex index(shape, std::popcount(goal_cells));
    const auto table = generate_pdb(index, {goal_cells, find_region(shape, goal_cells, 0)}, {});
    Masked goal(shape.cells(), 0);
    for (int cell = 1; cell < shape.cells(); ++cell) {
      goal[cell] = (goal_cells >> cell & 1) != 0 ? cell + 1 : kOtherTile;
    }
    const auto expected = compute_pattern_distances(goal, shape);
    CHECK(std::ranges::all_of(expected, [&](const auto& entry) {
      return get_pdb_value(*table, entry.first) == entry.second;
    }));
    CHECK(find_invalid_row(*table, {}) == std::nullopt);
  }
}

TEST_CASE("the sum of a partition's PDBs is admissible, on every board") {
  constexpr Shape kNarrow{4, 2};
  oracle::Random random;
  for (const int blank : get_canonical_blanks(kNarrow)) {
    const Board goal = random.board_with_blank(kNarrow, blank);
    std::map<Board, int> slack = oracle::compute_distances(goal);
    for (const Pattern& pattern : get_partition(kNarrow, blank, 5)) {
      const PatternIndex index(kNarrow, std::popcount(pattern.goal_cells));
      const auto table = generate_pdb(index, pattern, {});
      for (auto& [board, left] : slack) {
        left -= get_pdb_value(*table, mask_board(board, goal, pattern.goal_cells));
      }
    }
    CHECK(slack.size() == 20'160);
    CHECK(std::ranges::all_of(
        slack, [](const auto& entry) { return entry.second >= 0 && entry.second % 2 == 0; }));
  }
}

TEST_CASE("every partition covers each tile once") {
  for (const Shape shape : {Shape{5, 2}, {6, 2}, {7, 2}, {8, 2}, {4, 3}, {5, 3}, {4, 4}}) {
    for (const int blank : get_canonical_blanks(shape)) {
      for (const int max_tiles : {5, 6, 7, 8}) {
        CellSet sum = get_cell_bit(blank);
        const std::vector<Pattern> patterns = get_partition(shape, blank, max_tiles);
        for (const Pattern& pattern : patterns) {
          CHECK(std::popcount(pattern.goal_cells) <= max_tiles);
          sum += pattern.goal_cells;
        }
        CHECK((patterns.size() <= 3 && sum == get_cell_bit(shape.cells()) - 1));
      }
    }
  }
}

TEST_CASE("above 16 cells, the search's partitions cover each tile once") {
  for (const Shape shape : {Shape{9, 2}, {12, 2}, {6, 3}, {7, 3}, {8, 3}, {5, 4}, {6, 4}, {5, 5}}) {
    for (const int blank : get_canonical_blanks(shape)) {
      for (const int max_tiles : {4, 5, 6}) {
        for (const Partition& partition : get_search_partitions(shape, blank, max_tiles)) {
          CellSet sum = get_cell_bit(blank);
          for (const Pattern& pattern : partition) {
            CHECK(std::popcount(pattern.goal_cells) <= max_tiles);
            sum += pattern.goal_cells;
          }
          CHECK(sum == get_cell_bit(shape.cells()) - 1);
        }
      }
    }
  }
}

TEST_CASE("a placement has the blank's region, also among many regions") {
  std::mt19937 random(25);
  for (const Shape shape : {Shape{12, 2}, {6, 3}, {4, 4}}) {
    const PatternIndex index(shape, 6);
    std::vector<int> cells(std::from_range, std::views::iota(0, shape.cells()));
    for (int round = 0; round < 20'000; ++round) {
      std::ranges::shuffle(cells, random);
      CellSet tiles = 0;
      for (const int cell : std::span(cells).first(6)) tiles |= get_cell_bit(cell);
      REQUIRE(index.get_region(index.get_placement(tiles, cells.back())) ==
              find_region(shape, tiles, cells.back()));
    }
  }
}

}  // namespace
}  // namespace tilebase::test
