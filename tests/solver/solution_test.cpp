#include "heuristic/beam/reference_score.hpp"
#include "heuristic/beam/scorer.hpp"
#include "search/reduction.hpp"
#include "solver/short_solution.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

bool solves(const Grid& start, const Grid& goal, const Moves& moves) {
  return oracle::replay(start, to_string(start, moves)) == goal;
}

void for_each_shape(const std::function<void(Shape)>& check_shape) {
  for (int rows = 2; rows <= 12; ++rows) {
    for (int cols = 2; cols <= 12; ++cols) check_shape({rows, cols});
  }
}

TEST_CASE("reduction alone solves every shape, for any goal") {
  oracle::Random random;
  for_each_shape([&](Shape shape) {
    for (int round = 0; round < 8; ++round) {
      const Grid goal = random.grid(shape);
      const Grid start = random.solvable(goal);
      ReductionSolver reduction(Problem::make(start, goal));
      while (!reduction.is_solved()) reduction.fill_line();
      REQUIRE(solves(start, goal, reduction.get_moves()));
    }
  });
}

TEST_CASE("solve reaches any goal on every shape, with a true bound") {
  oracle::Random random;
  const Solver solver;
  for_each_shape([&](Shape shape) {
    const Grid goal = random.grid(shape);
    const Grid start = random.solvable(goal);
    INFO(start.to_string(), " to ", goal.to_string());
    const Solution there = solver.solve(start, goal, {.effort = 0}).value();
    REQUIRE(solves(start, goal, there.moves));
    // The inverse problem has the same distance, and is found by other moves.
    const auto [from, to] = std::pair(goal, start);
    const Moves back = find_short_solution(Problem::make(from, to), 0, Metric::single_tile);
    REQUIRE(solves(from, to, back));
    CHECK(there.lower_bound <= std::ssize(back));
    CHECK((there.optimal() || !shape.is_always_exact()));
  });
}

TEST_CASE("solve is optimal only where the distance says so") {
  oracle::Random random;
  const Solver solver;
  std::array<int, 2> proofs{};
  for_each_shape([&](Shape shape) {
    const Grid goal = random.grid(shape);
    const Grid start = random.walk(goal, 14 + static_cast<int>(random.below(26)));
    const int distance = solver.distance(start, goal).value();
    const Solution found = solver.solve(start, goal, {.effort = 0}).value();
    REQUIRE(solves(start, goal, found.moves));
    CHECK(found.lower_bound <= distance);
    CHECK((!found.optimal() || std::ssize(found.moves) == distance));
    ++proofs[found.optimal() ? 1 : 0];
  });
  CHECK(proofs[0] > 0);
  CHECK(proofs[1] > 60);
}

TEST_CASE("more effort comes near the published length, with the same moves on every platform") {
  // The first of Korf and Felner's boards, whose distance is 95.
  const Grid start =
      Grid::parse("14 5 9 2 18/8 23 19 12 17/15 0 10 20 4/6 11 21 1 7/24 3 16 22 13");
  const Grid goal = Goal(Goal::Name::first).grid({5, 5});
  const Solution found = Solver().solve(start, goal, {.effort = 3}).value();
  CHECK(to_string(start, found.moves) ==
        "RRDLLLURDDLUURDRURULDLULURDRDLDRDLURRDLUURULURDRULLLDLDDDRRURRDLLURUURDDLUULLDRDRUULURRDLD"
        "RULLDLULU");
  CHECK((found.lower_bound > 70 && found.lower_bound <= 95));
}

TEST_CASE("solve has its limits") {
  const Solver solver;
  const Grid goal = Goal().grid({100, 100});
  const Grid start = solver.scramble(goal, {.seed = 1}).front();
  CHECK(solver.solve(start, goal, {.effort = 0})->moves.size() < 3'000'000);
  const auto cancel = [](const SearchProgress& /*progress*/) { throw InputError("cancelled"); };
  CHECK_FAILS(InputError, solver.solve(start, goal, {.effort = 9, .progress = cancel}),
              "cancelled");
  CHECK_FAILS(InputError, solver.solve(start, goal, {.effort = 10}), "from 0 to 9");
  const Grid huge = Goal().grid({101, 100});
  CHECK_FAILS(LimitError, solver.solve(*huge.moved(Move::up), huge), "up to 10,000 cells");
  CHECK_FALSE(solver.solve(Grid::parse("213456780"), Grid()));
}

TEST_CASE("the score of a move is the change in the sum of all features") {
  REQUIRE(std::ssize(beam::get_trained_weights()) == beam::get_weight_count());
  oracle::Random random;
  for (const Shape shape : {Shape{2, 2}, {2, 7}, {6, 3}, {5, 5}, {13, 11}}) {
    const Grid goal = random.grid(shape);
    Problem problem = Problem::make(random.grid(shape), goal);
    const beam::Scorer scorer(shape, problem.blank_goal, beam::get_trained_weights());
    std::vector<beam::Displacement> board = scorer.encode_board(problem);
    const std::vector<int> blanks = scorer.get_blank_scores(board.data());
    const auto score = [&, disorder = beam::Disorder::measure(problem)] {
      int sum = 0;
      beam::for_each_feature(problem, disorder,
                             [&](const beam::FeatureVector& features, int times) {
                               sum += times * features.score(beam::get_trained_weights());
                             });
      return sum;
    };
    for (int round = 0; round < 200; ++round) {
      const int blank = problem.find_blank();
      const Move move = kMoves[random.below(4)];
      const int from = scorer.get_next_blank(blank, move);
      if (from == blank) continue;
      const int expected = score() + scorer.get_score_change(board.data(), blank, move) +
                           blanks[from] - blanks[blank];
      scorer.apply_move(board.data(), blank, move);
      problem = problem.get_remainder({&move, 1});
      REQUIRE(score() == expected);
      REQUIRE(board == scorer.encode_board(problem));
    }
  }
}

}  // namespace
}  // namespace tilebase::test
