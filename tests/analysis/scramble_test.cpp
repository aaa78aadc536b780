// Scrambles on any size. Those of the tablebases are in analysis/statistics_test.cpp.
#include <algorithm>
#include <set>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

std::set<std::string> count_distinct(const std::vector<Grid>& boards) {
  std::set<std::string> texts;
  for (const Grid& board : boards) texts.insert(board.to_string());
  return texts;
}

TEST_CASE("large boards are shuffled uniformly among those that reach the goal") {
  constexpr int kBoards = 30'000;
  const Grid goal = oracle::Random().grid({3, 5});
  std::array<int, 15 * 15> times{};  // Of each tile in each cell.
  for (const Grid& board : Solver().scramble(goal, {.count = kBoards, .seed = 1})) {
    REQUIRE(oracle::parity(board) == oracle::parity(goal));
    for (int cell = 0; cell < 15; ++cell) ++times[15 * board[cell] + cell];
  }
  double chi_square = 0;
  for (const int count : times) {
    chi_square += (count - kBoards / 15.0) * (count - kBoards / 15.0) / (kBoards / 15.0);
  }
  CHECK((chi_square > 140 && chi_square < 290));  // Its mean is 210, give or take 21.
}

TEST_CASE("a seed fixes the boards of every size, with or without a table") {
  const Solver solver;
  CHECK(solver.scramble(Goal().grid({4, 4}), {.seed = 1}).front().to_string() ==
        "7 1 0 2/4 8 15 3/5 11 9 13/6 14 12 10");
  CHECK(solver.scramble(Goal().grid({4, 4}), {.range = {30, 30}, .seed = 1}).front().to_string() ==
        "5 2 4 7/1 6 11 0/9 14 15 3/13 10 12 8");
  const Board goal = Goal().board({2, 5});
  REQUIRE_FALSE(solver.has_table({2, 5}));
  CHECK(std::ranges::equal(solver.scramble(goal, {.count = 50, .seed = 7}),
                           scramble(database({2, 5}), goal, {.count = 50, .seed = 7}), {},
                           &Grid::board));
}

TEST_CASE("boards at a distance are there, differ, and do not depend on threads or the count") {
  for (const Shape shape : {Shape{4, 4}, {2, 8}, {6, 5}}) {
    const Grid goal = Goal(Goal::Name::snail).grid(shape);
    const ScrambleOptions options{.count = 30, .range = {14, 22}, .seed = 5};
    const Solver solver({.threads = 3});
    std::vector<Grid> boards;
    solver.scramble(goal, options, [&](const Grid& board, std::optional<int> distance) {
      CHECK((distance >= 14 && distance <= 22));
      CHECK(solver.distance(board, goal) == distance);
      boards.push_back(board);
    });
    CHECK(count_distinct(boards).size() == 30);
    boards.resize(7);
    CHECK(Solver({.threads = 1}).scramble(goal, {7, options.range, options.seed}) == boards);
  }
}

TEST_CASE("a distance that has too few boards, or is out of reach, says so") {
  const Solver solver;
  const Grid goal = Goal().grid({4, 4});
  CHECK(count_distinct(solver.scramble(goal, {.count = 24, .range = {4, 4}, .seed = 1})).size() ==
        24);
  CHECK_FAILS(InputError, solver.scramble(goal, {.count = 25, .range = {4, 4}}),
              "only 24 boards of 4x4 turned up at distance 4");
  CHECK_FAILS(InputError, solver.scramble(goal, {.range = {81, 90}}), "0 boards of 4x4");
  CHECK_FAILS(
      LimitError,
      solver.scramble(Goal().grid({6, 6}), {.range = {150, 150}}, nullptr, {.node_limit = 1000}),
      "found no board at distance 150");
}

TEST_CASE("boards may be skipped, drawn at each distance, or unsolvable") {
  const Solver solver;
  for (const Shape shape : {Shape{3, 3}, {5, 4}}) {
    const Grid goal = Goal().grid(shape);
    const std::vector<Grid> all = solver.scramble(goal, {.count = 9, .range = {12, 12}, .seed = 2});
    const std::vector<Grid> each =
        solver.scramble(goal, {.count = 5, .range = {10, 12}, .seed = 2, .each = true, .skip = 4});
    REQUIRE(each.size() == 15);
    CHECK(solver.distance(each[4], goal) == 10);
    CHECK(std::ranges::equal(std::span(each).last(5), std::span(all).last(5)));
    for (const Grid& board : solver.scramble(goal, {.count = 50, .unsolvable = true})) {
      CHECK(oracle::parity(board) != oracle::parity(goal));
    }
  }
  CHECK(count_distinct(solver.scramble(Goal().grid({2, 3}), {.count = 360, .unsolvable = true}))
            .size() == 360);
  CHECK_FAILS(InputError,
              solver.scramble(Grid(), {.count = 3, .range = {29, 31}, .each = true}, nullptr),
              "only 2 boards of 3x3 are at distance 31");
  CHECK_FAILS(InputError, solver.scramble(Grid(), {.each = true}), "requires a distance range");
  CHECK_FAILS(InputError, solver.scramble(Grid(), {.range = {3, 3}, .unsolvable = true}),
              "excludes a distance range");
  CHECK_FAILS(InputError, solver.scramble(Grid(), {.range = {5, 3}}), "range is empty");
  CHECK_FAILS(InputError, solver.scramble(Grid(), {.skip = 1}), "requires a seed");
}

}  // namespace
}  // namespace tilebase::test
