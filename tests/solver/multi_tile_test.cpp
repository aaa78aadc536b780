// Search, solve, check and scramble in the multi-tile metric.
#include <algorithm>
#include <utility>

#include "support/searches.hpp"

namespace tilebase::test {
namespace {

Solver make_multi_tile_solver() { return Solver({.metric = Metric::multi_tile}); }

/// Counts the runs of equal letters.
std::size_t count_slides(std::string letters) {
  return std::ranges::unique(letters).begin() - letters.begin();
}

TEST_CASE("the multi-tile search agrees with the tables up to 10 cells") {
  for (const Shape shape : kBuiltInShapes) {
    check_search_against_table(shape, 54, Metric::multi_tile);
  }
  for (const Shape shape : {Shape{2, 5}, Shape{5, 2}}) {
    check_search_against_table(shape, 30, Metric::multi_tile);
  }
}

TEST_CASE("the multi-tile search agrees with a BFS near the goal on larger boards") {
  oracle::Random random;
  const Solver solver = make_multi_tile_solver();
  for (const Shape shape : {Shape{4, 4}, {3, 5}, {5, 3}, {2, 7}, {8, 2}}) {
    const Board goal = random.board(shape);
    for (const auto& [start, distance] : oracle::compute_distances(goal, 6, Metric::multi_tile)) {
      if (random.below(40) == 0) REQUIRE(solver.distance(start, goal) == distance);
    }
  }
}

TEST_CASE("a multi-tile solution replays, and its lower bound is true") {
  oracle::Random random;
  const Solver solver = make_multi_tile_solver();
  for (const Shape shape : {Shape{5, 5}, {2, 12}, {9, 3}, {6, 7}, {17, 17}}) {
    for (const int walk_length : {0, 9, 40, 3000}) {
      const Grid goal = random.grid(shape);
      const Grid start = random.walk(goal, walk_length);
      INFO(start.to_string(), " to ", goal.to_string());
      const Solution solution = solver.solve(start, goal, {.effort = 1}).value();
      const std::string letters = to_string(start, solution.moves);
      CHECK(oracle::replay(start, letters) == goal);
      CHECK(solution.length() == count_slides(letters));
      CHECK(std::cmp_less_equal(solution.lower_bound,
                                std::min<std::size_t>(solution.length(), walk_length)));
      CHECK((walk_length > 9 || shape.cells() > 100 || solution.optimal()));
    }
  }
}

TEST_CASE("solve needs fewer slides in the multi-tile metric") {
  oracle::Random random;
  const Grid goal = Goal().grid({5, 5});
  std::size_t single_tile_total = 0;
  std::size_t multi_tile_total = 0;
  for (int round = 0; round < 6; ++round) {
    const Grid start = random.solvable(goal);
    single_tile_total +=
        count_slides(to_string(start, Solver().solve(start, goal, {.effort = 2}).value().moves));
    multi_tile_total += make_multi_tile_solver().solve(start, goal, {.effort = 2}).value().length();
  }
  CHECK(multi_tile_total < single_tile_total);
}

TEST_CASE("multi-tile moves round-trip in every notation") {
  oracle::Random random;
  for (const Shape shape : {Shape{3, 3}, {2, 13}, {12, 4}}) {
    const Grid goal = random.grid(shape);
    const Grid start = random.walk(goal, 200);
    const Moves moves = make_multi_tile_solver().solve(start, goal, {.effort = 0}).value().moves;
    for (const Notation notation :
         {Notation::blank, Notation::tile, Notation::number, Notation::boards}) {
      const std::string text = to_string(start, moves, notation, Metric::multi_tile);
      CAPTURE(text);
      CHECK(parse_moves(start, text, notation, Metric::multi_tile) == moves);
    }
  }
}

TEST_CASE("check counts slides") {
  const auto grade = [](std::string_view moves) {
    const Grade result =
        make_multi_tile_solver().check(Grid::parse("413726058"), Goal().grid({}), moves);
    return std::string(to_string(result.verdict)) + ' ' + result.detail();
  };
  CHECK(grade("U2 R D D R") == "optimal in 4 moves");
  CHECK(grade("7 4 1 2 5 8") == "optimal in 4 moves");
  const Solver solver = make_multi_tile_solver();
  const Grid start = Grid::parse("413726058");
  const Grade longer = solver.check(start, Goal().grid({}), "U2R2LD2R");
  CHECK(longer.verdict == Verdict::longer);
  CHECK(longer.length == 5);
  CHECK(longer.excess == 1);
  CHECK(longer.first_wasted == 2);
  CHECK(solver.check(start, Goal().grid({}), "U2R3").first_illegal == 2);
  CHECK(solver.check(start, Goal().grid({}), "4 2").first_illegal == 2);
}

TEST_CASE("multi-tile scrambles have the requested distance") {
  const Solver solver = make_multi_tile_solver();
  for (const Shape shape : {Shape{3, 3}, {4, 4}, {5, 5}}) {
    const Grid goal = Goal().grid(shape);
    for (const Grid& board : solver.scramble(goal, {.count = 4, .range = {9, 9}, .seed = 3})) {
      CHECK(solver.distance(board, goal) == 9);
    }
  }
}

}  // namespace
}  // namespace tilebase::test
