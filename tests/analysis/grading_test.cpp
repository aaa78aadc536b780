#include <algorithm>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

Grade grade(std::string_view moves, Notation notation = Notation::blank) {
  return check(database({}), Board::parse("413726058"), Board(), moves, notation);
}

TEST_CASE("moves may be letters, words or tiles") {
  for (const char* moves :
       {"UURDDR", "uurddr", "u, u, r, d, d, r", "Up Up Right Down Down Right",
        "['Up', 'up', 'RIGHT', 'down', 'down', 'right']", "UpUpRightDownDownRight",
        "U -> U -> R → D → D → R", "7 4 1 2 5 8", "741258", "**U-U-R-D-D-R**.",
        "[7, 4, 1, 2, 5, 8]", "7-4-1-2-5-8", "7 → 4 → 1 → 2 → 5 → 8", "U2RD2R",
        "Up2 right down2 R1", "↑ ↑ → ↓2 →", "⬆️⬆️➡️⬇️⬇️➡️", "^^>vv>", "# by A*\nUUR\r\nDDR\n"}) {
    CAPTURE(std::string(moves));
    CHECK(grade(moves).verdict == Verdict::optimal);
  }
  CHECK(grade("DDLUUL", Notation::tile).verdict == Verdict::optimal);
  CHECK_FAILS(InputError, grade("UURDDQ"), "is not a move");
  for (const char* moves : {"→ U U R D D R", "U U → → D D R", "UURDDR →", "UURDDR-", "UURDDR # R",
                            "U0UURDDR", "2U R 2D R", "U U ↑", "^ -> ^", "not impossible",
                            "no moves", "no", "I cannot solve it", "no solution found"}) {
    CHECK_FAILS(InputError, grade(moves), "is not a move");
  }
  CHECK_FAILS(InputError, grade("7 4 R"), "is not a move");
  CHECK_FAILS(InputError, grade("UURDDR", Notation::number), "expects the numbers");
}

TEST_CASE("each verdict comes with its move index") {
  const Grade longer = grade("UUDURDDR");
  CHECK(longer.verdict == Verdict::longer);
  CHECK(longer.detail() ==
        "by 2 moves; move 3 is the first wasted; the shortest solution has 6 moves");
  CHECK(grade("UURDD").verdict == Verdict::unsolved);
  CHECK(grade("").verdict == Verdict::unsolved);
  CHECK(grade("UUU").first_illegal == 3);
  CHECK(grade("7 4 8").first_illegal == 3);
  CHECK(grade("DDLUUL").other_convention);
  CHECK(grade("UURDDR", Notation::tile).other_convention);
  CHECK_FALSE(grade("DDLUU").other_convention);
}

TEST_CASE("a claim that there is no solution is optimal where it is true") {
  const Board stuck = Board::parse("213456780");
  CHECK(check(database({}), stuck, Board(), "-1").verdict == Verdict::optimal);
  CHECK(check(database({}), stuck, Board(), "Unsolvable").verdict == Verdict::optimal);
  CHECK(check(database({}), stuck, Board(), "UL").verdict == Verdict::unsolved);
  CHECK(grade("-1").verdict == Verdict::unsolved);
}

TEST_CASE("random moves are graded as the oracle grades them") {
  oracle::Random random;
  const Board goal = Board::parse("2 0/3 1");
  const auto distances = oracle::compute_distances(goal);
  std::map<Verdict, int> seen;
  for (int round = 0; round < 5000; ++round) {
    const Board start = random.solvable(goal);
    std::string letters(random.below(7), ' ');
    for (char& letter : letters) letter = "UDLR"[random.below(4)];
    const std::optional<Board> end = oracle::replay(start, letters);
    Verdict expected = end ? Verdict::unsolved : Verdict::illegal;
    if (end == goal) {
      expected = std::ssize(letters) == distances.at(start) ? Verdict::optimal : Verdict::longer;
    }
    REQUIRE(check(database({2, 2}), start, goal, letters).verdict == expected);
    ++seen[expected];
  }
  CHECK(seen.size() == 4);
}

TEST_CASE("a few phrases claim unsolvability") {
  for (const char* text : {"No solution possible", "impossible", "This puzzle is not solvable.",
                           "UNSOLVABLE", "None", "null", "-1"}) {
    CAPTURE(std::string(text));
    for (const Notation notation : {Notation::blank, Notation::boards}) {
      CHECK(check(database({}), Board::parse("213456780"), Board(), text, notation).verdict ==
            Verdict::optimal);
    }
  }
  CHECK(check(database({}), Board(), Board(), "no solution").verdict == Verdict::unsolved);
  CHECK_FAILS(InputError, grade("U99999999999999999999999"), "moves exceeds the limit");
}

TEST_CASE("a grade has the reason, the board that was reached, and what remains") {
  const Grade illegal = grade("UUUR");
  CHECK(illegal.reason == "U, with the blank in the top row");
  CHECK((illegal.reached == Grid::parse("013426758") && illegal.remaining == 4));
  CHECK(grade("DDD", Notation::tile).reason == "D, with the blank in the top row");
  CHECK(grade("7 9").reason == "there is no tile 9");
  CHECK(grade("R").remaining == 7);
  CHECK(grade("UUDURDDR").remaining == 0);
  CHECK(grade("-1").remaining == 6);
}

TEST_CASE("a solution may be its boards, however they are laid out") {
  oracle::Random random;
  const Solver solver;
  for (const Shape shape : {Shape{2, 2}, {3, 3}, {4, 2}, {4, 4}, {5, 5}}) {
    const Grid goal = random.grid(shape);
    const Grid start = random.walk(goal, 5);
    const Moves moves = solver.path(start, goal).value();
    std::array<std::string, 4> texts{to_string(start, moves, Notation::boards),
                                     "Solved in 5 moves\n"};
    for (int step = 0; const Grid& board : boards_along(start, moves)) {
      std::string grid = board.to_string() + '\n';
      texts[2] += grid;
      std::ranges::replace(grid, '/', '\n');
      texts[1] +=
          (shape.rows() == shape.cols() ? std::to_string(shape.rows()) + '\n' : "") + grid + '\n';
      texts[3] += "Step " + std::to_string(step++) + ":\n" + grid + "-----\n";
    }
    for (const std::string& text : texts) {
      CAPTURE(text);
      CHECK(parse_moves(start, text, Notation::boards) == moves);
    }
  }
  CHECK(grade("413726058 -> 413726058", Notation::boards).first_illegal == 1);
  CHECK(grade("413726058 413026758 031426758", Notation::boards).first_illegal == 2);
  CHECK_FAILS(InputError, grade("413726058\n413026755", Notation::boards),
              "board 2 of the moves, on their line 2: tile 5");
  CHECK_FAILS(InputError, grade("I gave up", Notation::boards), "there is no board");
}

}  // namespace
}  // namespace tilebase::test
