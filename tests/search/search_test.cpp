#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

const std::array<SearchOptions, 4> kExactSearches{
    {{.algorithm = Algorithm::bfs},
     {.algorithm = Algorithm::bidirectional},
     {.heuristic = {.kind = Heuristic::Kind::misplaced}},
     {}}};

void check_exact(Searcher& searcher, Board start, Board goal, int distance) {
  CAPTURE(start);
  CAPTURE(goal);
  for (const SearchOptions& options : kExactSearches) {
    const Moves moves = searcher.search(start, goal, options).moves.value();
    REQUIRE(std::ssize(moves) == distance);
    REQUIRE(oracle::replay(start, to_string(start, moves)) == goal);
  }
}

TEST_CASE("every search is exact on random pairs") {
  oracle::Random random;
  Searcher searcher;
  for (const Shape shape : kBuiltInShapes) {
    for (int round = 0; round < 40; ++round) {
      const Board goal = random.board(shape);
      const Board start = random.solvable(goal);
      check_exact(searcher, start, goal, database(shape).distance(start, goal).value());
    }
  }
  check_exact(searcher, Board::parse("867254301"), Board(), 31);
}

TEST_CASE("searches need no table on larger boards") {
  oracle::Random random;
  Searcher searcher;
  for (const Shape shape : {Shape{2, 5}, {5, 2}, {3, 4}, {4, 3}, {2, 6}, {6, 2}}) {
    const Board goal = random.board(shape);
    for (const auto& [start, distance] : oracle::compute_distances(goal, 11)) {
      if (distance < 3 || random.below(40) == 0) check_exact(searcher, start, goal, distance);
    }
  }
}

TEST_CASE("parity rules a goal out before any node") {
  for (const SearchOptions& options : kExactSearches) {
    const SearchResult result = Searcher().search(Board::parse("213456780"), Board(), options);
    CHECK_FALSE(result.moves);
    CHECK(result.generated == 0);
  }
}

TEST_CASE("nodes are counted as the docs say") {
  // The start has three successors, and the one that A* takes next is the goal.
  const SearchResult near = Searcher().search(Board::parse("123456708"), Board());
  CHECK(near.expanded == 1);
  CHECK(near.generated == 3);
  // The states of 2x2 form a ring of 12. Both arms grow to 5, and one more move reaches the goal.
  const SearchResult ring = Searcher().search(Board::parse("03/21"), Board::parse("12/30"),
                                              {.algorithm = Algorithm::bfs});
  CHECK(ring.expanded == 10);
  CHECK(ring.generated == 11);
}

TEST_CASE("the node limit ends a search, and the searcher goes on") {
  Searcher searcher;
  for (SearchOptions options : kExactSearches) {
    options.node_limit = 1000;
    CHECK_FAILS(LimitError, searcher.search(Board::parse("867254301"), Board(), options),
                "limit of 1,000 nodes");
    CHECK(searcher.search(Board::parse("413726058"), Board(), options).moves.value().size() == 6);
  }
}

TEST_CASE("an inadmissible heuristic gives real solutions, some of them too long") {
  Searcher searcher;
  for (const Heuristic& heuristic : {Heuristic{.weight = Weight::parse("1.2")},
                                     {.weight = Weight::parse("100")},
                                     {.weight = Weight::parse("2"), .count_blank = true}}) {
    int too_long = 0;
    for (const Board start : scramble(database({}), Board(), {.count = 1000, .seed = 1})) {
      const Moves moves = searcher.search(start, Board(), {.heuristic = heuristic}).moves.value();
      REQUIRE(oracle::replay(start, to_string(start, moves)) == Board());
      too_long += std::ssize(moves) > database({}).distance(start, Board()) ? 1 : 0;
    }
    CHECK(too_long > 0);
  }
}

TEST_CASE("a comparison groups by distance and counts wrong answers") {
  Comparison comparison({.heuristic = {.weight = Weight::parse("5")}});
  for (const Board start :
       scramble(database({}), Board(), {.count = 20, .range = {18, 19}, .seed = 1})) {
    comparison.add(database({}), start, Board());
  }
  const std::vector<Comparison::Row> rows = comparison.rows();
  REQUIRE(rows.size() == 18);
  CHECK(rows[0].distance == 18);
  CHECK(rows[0].queries + rows[9].queries == 20);
  CHECK(rows[0].mean_expanded > 10 * rows[1].mean_expanded);
  CHECK(rows[0].wrong + rows[1].wrong == 0);
  CHECK(rows[3].wrong > 0);
}

TEST_CASE("only A* and IDA* take a heuristic") {
  CHECK_FAILS(InputError,
              SearchOptions::choose(Algorithm::bfs, {.kind = Heuristic::Kind::manhattan}), "astar");
  CHECK_FAILS(InputError,
              Searcher().search(Board(), Board(),
                                {.algorithm = Algorithm::bfs, .heuristic = {.count_blank = true}}),
              "astar");
}

}  // namespace
}  // namespace tilebase::test
