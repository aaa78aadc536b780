#include <algorithm>
#include <cmath>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

int get_manhattan_with_blank(Board board, Board goal) {
  const int cols = board.shape().cols();
  const std::vector<int> goal_cells = oracle::get_tiles(goal);
  int total = 0;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    const auto goal_cell =
        static_cast<int>(std::ranges::find(goal_cells, board[cell]) - goal_cells.begin());
    total += std::abs(goal_cell / cols - cell / cols) + std::abs(goal_cell % cols - cell % cols);
  }
  return total;
}

TEST_CASE("the known figures of the built-in heuristics") {
  struct Known {
    Heuristic heuristic;
    std::uint64_t overestimates = 0;
    std::uint64_t exact = 0;
    double mean = 0;
  };
  constexpr auto kMisplaced = Heuristic::Kind::misplaced;
  for (const Known& known : {Known{{}, 0, 2351, 14},
                             {{.kind = kMisplaced}, 0, 79, 7.1111},
                             {{.count_blank = true}, 4650, 4274, 16},
                             {{.kind = kMisplaced, .count_blank = true}, 78, 61, 8},
                             {{.weight = Weight::parse("1.2")}, 6190, 3677, 16.3933}}) {
    const AuditReport report = audit(database({}), Board(), known.heuristic);
    CHECK(report.states == 181'440);
    CHECK(report.overestimates == known.overestimates);
    CHECK(report.exact == known.exact);
    CHECK(std::abs(report.mean - known.mean) < 0.00005);
    CHECK((report.inconsistent == 0) == (known.overestimates == 0));
  }
}

TEST_CASE("a function and the built-in heuristic both agree with the oracle") {
  const Board goal = Board::parse("3 0/1 7/2 6/5 4");
  std::uint64_t overestimates = 0;
  std::uint64_t inconsistent = 0;
  int worst = 0;
  for (const auto& [board, distance] : oracle::compute_distances(goal)) {
    const int value = get_manhattan_with_blank(board, goal);
    overestimates += value > distance ? 1 : 0;
    worst = std::max(worst, value - distance);
    for (const char* letter : {"U", "D", "L", "R"}) {
      const std::optional<Board> next = oracle::replay(board, letter);
      inconsistent += next && value > get_manhattan_with_blank(*next, goal) + 1 ? 1 : 0;
    }
  }
  const Database& db = database(goal.shape());
  for (const AuditReport& report :
       {audit(db, goal, Heuristic{.count_blank = true}),
        audit(db, goal, [&](Board board) { return get_manhattan_with_blank(board, goal); })}) {
    CHECK(report.overestimates == overestimates);
    CHECK(report.inconsistent == inconsistent);
    CHECK(report.worst.value().value - report.worst.value().distance == worst);
    CHECK(report.nearest.value().distance == 1);
  }
}

TEST_CASE("values may cover a part of the states, once each") {
  Audit values(database({}), Board());
  values.add(Board(), 0);
  values.add(Board::parse("123456708"), 1.5);
  CHECK_FAILS(InputError, values.add(Board(), 0), "repeated");
  CHECK_FAILS(InputError, values.add(Board::parse("213456780"), 0), "cannot reach");
  CHECK_FAILS(InputError, values.add(Board::parse("123450786"), NAN), "not a finite number");
  const AuditReport report = values.report();
  CHECK(report.left_out == 181'438);
  CHECK(report.overestimates == 1);
  CHECK(report.inconsistent == 1);
  CHECK(report.mean == 0.75);
}

TEST_CASE("a weight is an exact decimal") {
  CHECK(Weight::parse("1.15").times(20) == 23);  // In doubles, the product is just under 23.
  CHECK(Weight::parse(".5").times(7) == 3);
  for (const char* text : {"", ".", "-1", "1,2", "1e2", "101", "1.0000000001"}) {
    CHECK_FAILS(InputError, Weight::parse(text), "is not a weight");
  }
}

}  // namespace
}  // namespace tilebase::test
