#include <algorithm>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

using Distances = std::map<Board, int>;

/// Every shortest solution, by the oracle alone.
std::vector<std::string> solutions(const Distances& distances, Board start,
                                   const std::string& order) {
  if (distances.at(start) == 0) return {""};
  std::vector<std::string> all;
  for (const char letter : order) {
    const std::optional<Board> next = oracle::replay(start, {&letter, 1});
    if (!next || distances.at(*next) > distances.at(start)) continue;
    for (const std::string& rest : solutions(distances, *next, order)) all.push_back(letter + rest);
  }
  return all;
}

void check_solutions(const Distances& distances, Board start, Board goal,
                     const std::string& letters) {
  const Database& db = database(goal.shape());
  const MoveOrder order = MoveOrder::parse(letters);
  const std::vector<std::string> expected = solutions(distances, start, letters);
  std::vector<std::string> listed;
  all_paths(
      db, start, goal,
      [&](std::span<const Move> moves) { listed.push_back(to_string(start, moves)); }, order);
  REQUIRE(listed == expected);
  REQUIRE(count_paths(db, start, goal) == expected.size());
  REQUIRE(to_string(start, path(db, start, goal, order).value()) == expected.front());
  std::string firsts;
  for (const std::string& solution : expected) {
    if (!firsts.ends_with(solution.substr(0, 1))) firsts += solution[0];
  }
  REQUIRE(to_string(start, hint(db, start, goal, order).value()) == firsts);
}

TEST_CASE("the published solutions and counts") {
  const Database& db = database({});
  const Board start = Board::parse("564178X23");
  CHECK(to_string(start, path(db, start, Board::parse("7568X4123")).value()) == "URRULLDR");
  CHECK(count_paths(db, Board::parse("867254301"), Board()) == 40);
  CHECK(count_paths(db, Board::parse("087632541"), Board()) == 64);
  std::uint64_t total = 0;
  for (const Board board : oracle::list_boards({})) total += count_paths(db, board, Board());
  CHECK(total == 500'881);
}

TEST_CASE("path, all_paths, count_paths and hint agree with a search, in any order of moves") {
  oracle::Random random;
  for (const Shape shape : kBuiltInShapes) {
    const Board goal = random.board(shape);
    const Distances distances = oracle::compute_distances(goal);
    std::string order = "DLRU";
    do {
      check_solutions(distances, goal, goal, order);
      for (int round = 0; round < 5; ++round) {
        check_solutions(distances, random.solvable(goal), goal, order);
      }
    } while (std::ranges::next_permutation(order).found);
  }
}

TEST_CASE("a batch gives each query its own first solution") {
  oracle::Random random;
  for (const Shape shape : {Shape{2, 2}, {3, 2}, {2, 4}, {3, 3}, {5, 2}}) {
    std::vector<Board> starts(1500);
    std::vector<Board> goals(1500);
    for (Board& start : starts) start = random.board(shape);
    for (Board& goal : goals) goal = random.board(shape);
    const Database& db = database(shape);
    std::size_t next = 0;
    paths(db, starts, goals, [&](std::size_t i, std::optional<std::span<const Move>> moves) {
      REQUIRE(i == next++);
      REQUIRE(moves.has_value() == solvable(starts[i], goals[i]));
      if (!moves) return;
      REQUIRE(std::ssize(*moves) == db.distance(starts[i], goals[i]));
      REQUIRE(oracle::replay(starts[i], to_string(starts[i], *moves)) == goals[i]);
      REQUIRE(std::ranges::equal(*moves, path(db, starts[i], goals[i]).value()));
    });
    CHECK(next == starts.size());
  }
}

TEST_CASE("an unreachable goal has no solution, and an explanation") {
  const Database& db = database({});
  const Board start = Board::parse("134802765");
  CHECK_FALSE(path(db, start, Board()));
  CHECK_FALSE(hint(db, start, Board()));
  CHECK(count_paths(db, start, Board()) == 0);
  CHECK_CONTAINS(explain_unreachable(db, start, Board()),
                 "the goal snail (1 2 3/8 0 4/7 6 5) in 4 moves");
  CHECK(explain_unreachable(db, Board(), Board()) == "");
  const Board swapped = Board::parse("213/450");
  CHECK_CONTAINS(explain_unreachable(database({2, 3}), swapped, Board::parse("123/450")),
                 "1 pair of tiles");
  const Board loyd = Board::parse("1 2/3 4/5 6/7 8/9 10/11 12/14 13/15 0");
  CHECK_CONTAINS(Solver().explain_unreachable(loyd, Goal().board(loyd.shape())), "is 0 rows from");
}

TEST_CASE("hints agree with the distances of the oracle") {
  const Board goal = oracle::Random().board({2, 3});
  const std::map<Board, int> distances = oracle::compute_distances(goal);
  const std::vector<Board> starts = oracle::list_boards({2, 3});
  std::vector<std::uint8_t> masks(starts.size());
  Solver().hints(starts, std::vector(starts.size(), goal), masks);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    for (int move = 0; move < 4; ++move) {
      const std::optional<Board> next = oracle::replay(starts[i], std::string(1, "DLRU"[move]));
      const bool nearer =
          next && distances.contains(*next) && distances.at(*next) < distances.at(starts[i]);
      REQUIRE((masks[i] >> move & 1) == (nearer ? 1 : 0));
    }
  }
}

}  // namespace
}  // namespace tilebase::test
