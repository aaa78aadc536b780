// The multi-tile metric on 12 cells, with the databases that CTest builds first, and on 4x4.
#include "support/searches.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("multi-tile counts on 12 cells equal the published ones") {
  check_multi_tile_census(12, 12);
}

TEST_CASE("the 12-cell multi-tile tables agree with a BFS and with the search") {
  for (const Shape shape : {Shape{3, 4}, {4, 3}, {2, 6}, {6, 2}}) {
    check_against_search(shape, 7, Metric::multi_tile);
    const Database& db = database(shape, Metric::multi_tile);
    const Solver solver({.metric = Metric::multi_tile});
    REQUIRE_FALSE(solver.has_table(shape));
    oracle::Random random;
    for (int blank = 0; blank < shape.cells(); ++blank) {
      const Board goal = random.board_with_blank(shape, blank);
      const Board start = random.solvable(goal);
      REQUIRE(solver.path(start, goal) == path(db, start, goal));
      REQUIRE(solver.hint_slides(start, goal) == hint_slides(db, start, goal));
      REQUIRE(solver.count_paths(start, goal) == count_paths(db, start, goal));
    }
  }
}

TEST_CASE("random 4x4 boards have the multi-tile distances of two other solvers") {
  std::vector<Board> starts;
  std::vector<Board> goals;
  std::vector<int> expected;
  for (const auto& row : read_rows("multi-tile-4x4.tsv")) {
    starts.push_back(Board::parse(row[0]));
    goals.push_back(Board::parse(row[1]));
    expected.push_back(std::stoi(row[2]));
  }
  REQUIRE(starts.size() == 200);
  std::vector<int> distances(starts.size());
  Solver({.metric = Metric::multi_tile}).distances(starts, goals, distances);
  CHECK(distances == expected);
}

}  // namespace
}  // namespace tilebase::test
