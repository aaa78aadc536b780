#include <algorithm>

#include "heuristic/weighted.hpp"
#include "search/a_star.hpp"
#include "search/bfs.hpp"
#include "search/tree_domain.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

using Kind = Heuristic::Kind;

/// Tries every set of tiles to take out of each line, and keeps the smallest that leaves order.
int linear_conflict(Board board, Board goal) {
  const int cols = board.shape().cols();
  const std::vector<int> tiles = oracle::get_tiles(goal);
  std::map<int, std::vector<int>> lines;
  int total = 0;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    if (board[cell] == 0) continue;
    const auto goal_cell = static_cast<int>(std::ranges::find(tiles, board[cell]) - tiles.begin());
    total += std::abs(goal_cell / cols - cell / cols) + std::abs(goal_cell % cols - cell % cols);
    if (goal_cell / cols == cell / cols) lines[cell / cols].push_back(goal_cell);
    if (goal_cell % cols == cell % cols) lines[-1 - cell % cols].push_back(goal_cell);
  }
  for (const auto& [line, goal_cells] : lines) {
    std::size_t most_kept = 0;
    for (unsigned set = 0; set < 1U << goal_cells.size(); ++set) {
      std::vector<int> kept;
      for (std::size_t i = 0; i < goal_cells.size(); ++i) {
        if ((set >> i & 1) != 0) kept.push_back(goal_cells[i]);
      }
      if (std::ranges::is_sorted(kept)) most_kept = std::max(most_kept, kept.size());
    }
    total += 2 * static_cast<int>(goal_cells.size() - most_kept);
  }
  return total;
}

SearchResult search_tree_domain(const Problem& problem, const SearchOptions& options) {
  NodeCounter counter;
  std::optional<Moves> path;
  const auto run_a_star = [&]<typename Function>(Function heuristic) {
    TreeDomain<Function> domain(problem, heuristic);
    path = AStar<TreeDomain<Function>>().run(domain, counter);
  };
  if (!is_informed(options.algorithm)) {
    TreeDomain<ZeroHeuristic> domain(problem);
    path = BreadthFirstSearch<decltype(domain)>().run(
        domain, options.algorithm == Algorithm::bidirectional, counter);
  } else if (options.heuristic.kind == Kind::manhattan) {
    run_a_star(ManhattanHeuristic(problem));
  } else {
    run_a_star(WeightedHeuristic<MisplacedHeuristic, get_misplaced_cost>(
        MisplacedHeuristic(problem), options.heuristic, problem));
  }
  return {path, counter.get_statistics().expanded, counter.get_statistics().generated};
}

TEST_CASE("TreeDomain and RankedDomain give the same paths and node counts") {
  oracle::Random random;
  Searcher searcher;
  for (int round = 0; round < 30; ++round) {
    const Grid goal = random.grid(round % 2 == 0 ? Shape{3, 3} : Shape{4, 2});
    const Grid start = random.walk(goal, 1 + round % 11);
    for (const SearchOptions& options :
         {SearchOptions{Algorithm::bfs},
          {Algorithm::bidirectional},
          {Algorithm::astar},
          {Algorithm::astar, {Kind::misplaced, Weight::parse("1.5"), true}}}) {
      const SearchResult ranked = searcher.search(start, goal, options);
      const SearchResult tree = search_tree_domain(Problem::make(start, goal), options);
      REQUIRE(tree.moves == ranked.moves);
      REQUIRE((tree.expanded == ranked.expanded && tree.generated == ranked.generated));
    }
  }
}

TEST_CASE("every algorithm and heuristic is exact on every size") {
  oracle::Random random;
  Comparison comparison;
  const Solver solver;
  for (const Shape shape :
       {Shape{2, 2}, {2, 3}, {3, 3}, {2, 6}, {7, 2}, {4, 5}, {5, 8}, {9, 9}, {40, 30}}) {
    const Grid goal = random.grid(shape);
    for (const int moves : {0, 5, 9}) comparison.add(solver, random.walk(goal, moves), goal);
  }
  std::uint64_t queries = 0;
  for (const Comparison::Row& row : comparison.rows()) {
    CHECK(row.wrong + row.stopped == 0);
    queries += row.queries;
  }
  CHECK(queries == 27 * 9);
}

TEST_CASE("a stronger heuristic expands fewer nodes, and a limit stops the others") {
  const Grid start = Grid::parse("867254301");
  Searcher searcher;
  std::uint64_t weaker = UINT64_MAX;
  for (const Kind kind : {Kind::manhattan, Kind::linear_conflict, Kind::patterns}) {
    const SearchResult result = searcher.search(start, Grid(), {Algorithm::idastar, {kind}});
    CHECK(result.moves->size() == 31);
    CHECK(oracle::replay(start, to_string(start, *result.moves)) == Grid());
    CHECK(result.expanded < std::exchange(weaker, result.expanded));
  }
  Comparison comparison({.node_limit = 10'000});
  comparison.add(Solver(), start, Grid());
  CHECK((comparison.rows().front().stopped == 1 && comparison.rows().back().queries == 1));
}

TEST_CASE("linear conflicts and patterns are admissible and consistent") {
  for (const Shape shape : {Shape{2, 2}, {3, 2}, {2, 4}}) {
    const Board goal = oracle::Random().board(shape);
    const AuditReport conflicts = audit(database(shape), goal, {Kind::linear_conflict});
    const AuditReport own =
        audit(database(shape), goal, [&](Board board) { return linear_conflict(board, goal); });
    CHECK((conflicts.mean == own.mean && conflicts.exact == own.exact));
    for (const AuditReport& report : {conflicts, audit(database(shape), goal, {Kind::patterns})}) {
      CHECK((report.overestimates == 0 && report.inconsistent == 0 && !report.steepest));
    }
  }
}

TEST_CASE("an audit shows a move that is inconsistent") {
  const Board goal = Goal().board({2, 3});
  const auto heuristic = [](Board board) { return board[0] == 5 ? 9.5 : 2; };
  const Inconsistency move = audit(database({2, 3}), goal, heuristic).steepest.value();
  CHECK((move.from_value == 9.5 && move.to_value == 2));
  CHECK(database({2, 3}).distance(move.from, move.to) == 1);
  CHECK(audit(database({2, 3}), goal, {.count_blank = true}).steepest->from_value == 2);
}

}  // namespace
}  // namespace tilebase::test
