#include <algorithm>

#include "support/checks.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("the Cantor rank is the index in lexicographic order") {
  std::uint64_t rank = 0;
  for (const Board board : oracle::list_boards({2, 4})) {
    REQUIRE(cantor_rank(board) == rank);
    REQUIRE(cantor_unrank({2, 4}, rank++) == board);
  }
  CHECK_FAILS(InputError, cantor_unrank({2, 4}, rank), "40,319");
  const Board last = Board::parse("15 14 13 12/11 10 9 8/7 6 5 4/3 2 1 0");
  CHECK(cantor_rank(last) == 20'922'789'887'999);
  CHECK(cantor_unrank({4, 4}, 20'922'789'887'999) == last);
}

TEST_CASE("parity against the actual goal says what a search reaches") {
  oracle::Random random;
  for (const Shape shape : {Shape{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}}) {
    const Board goal = random.board(shape);
    const auto reached = oracle::compute_distances(goal);
    for (const Board start : oracle::list_boards(shape)) {
      REQUIRE(solvable(start, goal) == reached.contains(start));
    }
  }
  CHECK_FAILS(InputError, solvable(Board(), Board::parse("12/30")),
              "the start is 3x3 but the goal is 2x2");
}

TEST_CASE("parity holds on boards that have no table") {
  oracle::Random random;
  for (const Shape shape : {Shape{4, 4}, {3, 5}, {5, 3}, {2, 7}, {2, 8}, {8, 2}}) {
    for (int round = 0; round < 20; ++round) {
      const Board goal = random.board(shape);
      std::vector<int> tiles = oracle::get_tiles(random.solvable(goal));
      CHECK(solvable({shape, tiles}, goal));
      std::swap(*std::ranges::find(tiles, 1), *std::ranges::find(tiles, shape.cells() - 1));
      CHECK_FALSE(solvable({shape, tiles}, goal));
    }
  }
}

TEST_CASE("relabeling puts the goal in order and keeps distances") {
  const Board goal = Board::parse("312/540");
  CHECK(relabel(goal, goal) == Board::parse("123/450"));
  const auto ordered = oracle::compute_distances(relabel(goal, goal));
  for (const auto& [start, distance] : oracle::compute_distances(goal)) {
    REQUIRE(ordered.at(relabel(start, goal)) == distance);
  }
}

}  // namespace
}  // namespace tilebase::test
