// The 12-cell sizes, whose databases CTest builds first.
#include <algorithm>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

constexpr std::array kShapes{Shape{3, 4}, Shape{4, 3}, Shape{2, 6}, Shape{6, 2}};

TEST_CASE("the published figures for 12 cells") { check_published_figures(12, 12); }

TEST_CASE("12 cells against a search") {
  for (const Shape shape : kShapes) check_against_search(shape, 11);
}

TEST_CASE("solutions on 12 cells reach the goal, and A* finds none shorter") {
  oracle::Random random;
  Searcher searcher;
  for (const Shape shape : kShapes) {
    const Database& db = database(shape);
    const Board goal = random.board(shape);
    for (int round = 0; round < 100; ++round) {
      const Board start = random.solvable(goal);
      const Moves moves = path(db, start, goal).value();
      REQUIRE(oracle::replay(start, to_string(start, moves)) == goal);
      REQUIRE(std::ssize(moves) == db.distance(start, goal));
    }
    for (const Board start : scramble(db, goal, {.count = 3, .range = {35, 35}, .seed = 1})) {
      CHECK(searcher.search(start, goal).moves.value().size() == 35);
    }
  }
}

TEST_CASE("3x4 has 18 boards at 53 moves") {
  const Board goal = Goal().board({3, 4});
  const Database& db = database(goal.shape());
  std::vector<Board> drawn = scramble(db, goal, {.count = 18, .range = {53, 53}});
  std::ranges::sort(drawn, {}, cantor_rank);
  CHECK(drawn == stats(db, goal).hardest);
  CHECK_FAILS(InputError, scramble(db, goal, {.count = 19, .range = {53, 53}}), "only 18 boards");
}

}  // namespace
}  // namespace tilebase::test
