// Exact search from 17 to 25 cells, against a plain IDA* with Manhattan distance.
#include <algorithm>

#include "search/pdb_search.hpp"
#include "solver/exact_search.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

std::vector<std::string> to_letters(const Grid& start, std::span<const Moves> solutions) {
  std::vector<std::string> letters;
  for (const Moves& moves : solutions) letters.push_back(to_string(start, moves));
  return letters;
}

Grid make_goal_with_blank(oracle::Random& random, Shape shape, int blank) {
  std::vector<int> tiles = random.grid(shape).tiles();
  std::iter_swap(std::ranges::find(tiles, 0), tiles.begin() + blank);
  return {shape, tiles};
}

/// The tier must be ready, so that it answers from the first node.
void check_against_oracle(const PdbCache& pdbs, const Grid& start, const Grid& goal,
                          std::string_view order) {
  INFO(start.to_string(), " to ", goal.to_string(), " in order ", order);
  const std::vector<std::string> expected = oracle::list_shortest_paths(start, goal, order);
  const QueryOptions options{.order = MoveOrder::parse(order)};
  const ExactSearch search({&pdbs}, goal, options);
  REQUIRE(search.find_distance(start).value() == expected.front().size());
  REQUIRE(to_string(start, search.find_path(start).value()) == expected.front());
  REQUIRE(to_letters(start, search.find_all_paths(start).value()) == expected);
  REQUIRE(search.count_paths(start).value() == expected.size());
  std::string expected_hints;
  for (const std::string& letters : expected) {
    if (!letters.empty() && !expected_hints.ends_with(letters[0])) expected_hints += letters[0];
  }
  std::string hints;
  const std::vector<Slide> first_moves = search.find_first_moves(start).value();
  for (const Slide slide : first_moves) hints += to_string(start, slide.get_steps());
  REQUIRE(hints == expected_hints);
}

TEST_CASE("every shape agrees with the oracle, for each cell of the blank and in each order") {
  oracle::Random random;
  std::string order = "DLRU";
  for (int rows = 2; rows <= 5; ++rows) {
    for (int cols = std::max(rows, 16 / rows + 1); rows * cols <= 25; ++cols) {
      const PdbCache pdbs({rows, cols}, [] { return nullptr; }, 1);
      for (int round = 0; round < 2 * rows * cols; round += kIsSlowBuild ? 13 : 1) {
        const Shape shape = round < rows * cols ? Shape{rows, cols} : Shape{cols, rows};
        const Grid goal = make_goal_with_blank(random, shape, round % shape.cells());
        static_cast<void>(pdbs.get_lookups(goal, PdbTier::small, [] {}));
        std::ranges::next_permutation(order);
        for (const int length : {round % 12, 30}) {
          check_against_oracle(pdbs, random.walk(goal, length), goal, order);
        }
      }
    }
  }
}

TEST_CASE("pruning keeps the first solution in every order, with fewer nodes") {
  constexpr Shape kShape{4, 5};
  const PdbCache pdbs(kShape, [] { return nullptr; }, 1);
  oracle::Random random;
  const Grid goal = Goal().grid(kShape);
  std::array<std::uint64_t, 2> node_counts{};
  std::string order = "DLRU";
  for (int round = 0; round < 24; ++round, std::ranges::next_permutation(order)) {
    const Problem problem = Problem::make(random.walk(goal, 56), goal);
    const auto find_first = [&](int pruned_length, std::uint64_t& node_count) {
      const MovePruner pruner(kShape, MoveOrder::parse(order), pruned_length);
      NodeCounter counter;
      const auto search = make_pdb_search(pdbs.get_lookups(goal, PdbTier::small, [] {}), pruner,
                                          problem, SearchMode::first_path);
      const IdaStarResult result = run_ida_star(*search, {}, counter);
      node_count += counter.get_statistics().generated;
      return result.solutions;
    };
    REQUIRE(find_first(MovePruner::kMinLength, node_counts[0]) == find_first(10, node_counts[1]));
  }
  CHECK(node_counts[1] < node_counts[0] * 9 / 10);
}

TEST_CASE("check, solve and scramble reach boards that linear conflict does not") {
  const Solver solver;
  const Grid goal = Goal().grid({3, 6});
  const Grid start = solver.scramble(goal, {.range = {60, 60}, .seed = 1}).front();
  CHECK_FALSE(ExactSearch({}, goal, {.node_limit = 1'000'000}).find_distance(start).has_value());
  const Solution solution = solver.solve(start, goal).value();
  CHECK((solution.optimal() && solution.length() == 60));
  CHECK(solver
            .check(start, goal, to_string(start, solution.moves), Notation::blank,
                   {.node_limit = 1'000'000})
            .verdict == Verdict::optimal);
}

}  // namespace
}  // namespace tilebase::test
