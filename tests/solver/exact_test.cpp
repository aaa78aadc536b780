#include "support/searches.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

const char* const kFiftySeven = "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3";  // Korf's first board.

std::string get_outcome(const Solver& solver, const Grid& start, std::uint64_t node_limit) {
  std::string distance;
  const std::string message = get_error_message([&] {
    const Grid goal = Goal().grid(start.shape());
    distance = std::to_string(solver.distance(start, goal, {.node_limit = node_limit}).value());
  });
  return distance.empty() ? message : distance;
}

TEST_CASE("the search agrees with the tablebases, paths included") {
  for (const Shape shape : kBuiltInShapes) check_search_against_table(shape, 150);
  check_search_against_table({2, 5}, 90);
  check_search_against_table({5, 2}, 90);
}

TEST_CASE("a 15-puzzle needs no set-up") {
  const Grid start = Grid::parse(kFiftySeven);
  const Grid goal = Goal(Goal::Name::first).grid({4, 4});
  const Moves moves = Solver().path(start, goal).value();
  CHECK(moves.size() == 57);
  CHECK(oracle::replay(start, to_string(start, moves)) == goal);
}

TEST_CASE("a limit gives true bounds, whatever came before") {
  oracle::Random random;
  const Solver used;
  int refused = 0;
  for (int round = 0; round < 40; ++round) {
    const Grid start = random.solvable(Goal().board({5, 2}));
    const std::uint64_t limit = 30 << random.below(9);
    const std::string outcome = get_outcome(Solver(), start, limit);
    REQUIRE(get_outcome(used, start, limit) == outcome);
    const int distance = used.distance(start, Goal().grid({5, 2})).value();
    const std::size_t bounds = outcome.find("is from ");
    if (bounds == std::string::npos) {
      CHECK(std::stoi(outcome) == distance);
      continue;
    }
    ++refused;
    CHECK(std::stoi(outcome.substr(bounds + 8)) <= distance);
    CHECK(std::stoi(outcome.substr(outcome.find(" to ", bounds) + 4)) >= distance);
  }
  CHECK((refused > 5 && refused < 35));
}

TEST_CASE("boards of any size are searched") {
  const Grid goal = Goal().grid({30, 40});
  const Grid start = oracle::replay(goal, "UUULLDLUR").value();
  CHECK(to_string(start, Solver().path(start, goal).value()) == "LDRURRDDD");
}

TEST_CASE("moves that reach the goal are only solved where nothing more is proved") {
  const Grid start = Grid::parse(kFiftySeven);
  const Grid goal = Goal(Goal::Name::first).grid({4, 4});
  const Solver solver;
  const std::string best = to_string(start, solver.path(start, goal).value());
  const Grade open = solver.check(start, goal, best, Notation::blank, {.node_limit = 100});
  CHECK((open.verdict == Verdict::solved && !open.proved && open.lower_bound <= 57));
  CHECK(solver.check(start, goal, best).verdict == Verdict::optimal);
  const Grade longer = solver.check(start, goal, best + "RL");
  CHECK((longer.verdict == Verdict::longer && longer.excess == 2 && longer.first_wasted == 58));
}

TEST_CASE("a board that is out of reach is refused at once, and graded as far as can be") {
  const Solver solver;
  const Grid goal = Goal().grid({7, 7});
  const Grid start = solver.scramble(goal, {.seed = 1}).front();
  CHECK_FAILS(LimitError, solver.distance(start, goal), "too far from its goal");
  CHECK_FAILS(LimitError, solver.path(start, goal), "use solve() for a short solution");
  CHECK_FAILS(LimitError, solver.hint(start, goal, {.node_limit = 10}), "limit of 10 nodes");

  const std::string moves = to_string(start, solver.solve(start, goal, {.effort = 0})->moves);
  CHECK(solver.check(start, goal, moves).verdict == Verdict::solved);
  const Grade longer = solver.check(start, goal, moves + "UD");
  CHECK(longer.verdict == Verdict::longer);
  CHECK(longer.detail().starts_with("by at least 2 moves"));
  CHECK(solver.check(start, goal, moves + "U").verdict == Verdict::unsolved);
  CHECK(solver.check(start, goal, moves + "D").verdict == Verdict::illegal);
}

}  // namespace
}  // namespace tilebase::test
