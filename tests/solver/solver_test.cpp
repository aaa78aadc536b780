// CI also runs these under ThreadSanitizer.
#include <algorithm>
#include <bit>
#include <future>

#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

template <typename Thrown>
Thrown catch_exception(const std::function<void()>& work) try {
  work();
  throw std::logic_error("nothing was thrown");
} catch (const Thrown& error) {
  return error;
}

TEST_CASE("threads share one Solver from its first use") {
  const Solver solver;
  const auto ask = [&] {
    oracle::Random random;
    std::vector<std::optional<int>> answers;
    for (const Shape shape : kBuiltInShapes) {
      const Board start = random.board(shape);
      answers.push_back(solver.distance(start, random.solvable(start)));
    }
    return answers;
  };
  std::array<std::future<std::vector<std::optional<int>>>, 6> results;
  for (auto& result : results) result = std::async(std::launch::async, ask);
  oracle::Random random;
  std::vector<std::optional<int>> expected;
  for (const Shape shape : kBuiltInShapes) {
    const Board start = random.board(shape);
    expected.push_back(database(shape).distance(start, random.solvable(start)));
  }
  for (auto& result : results) CHECK(result.get() == expected);
}

TEST_CASE("parity needs no table") {
  const Solver solver;
  const Grid stuck = Grid::parse("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
  const Grid goal = Goal().grid({4, 4});
  CHECK(solver.distance(stuck, goal) == std::nullopt);
  CHECK(solver.path(stuck, goal) == std::nullopt);
  CHECK(solver.count_paths(stuck, goal) == 0);
  CHECK(solver.check(stuck, goal, "-1").verdict == Verdict::optimal);
  CHECK_CONTAINS(solver.explain_unreachable(stuck, goal), "It does reach the goal first");
  CHECK_FAILS(InputError, solver.database({4, 4}), "10,461,394,944,000 states");
  CHECK(solver.database({2, 3}).shape() == Shape{2, 3});
}

TEST_CASE("an error has its kind, its location and its remedy as data") {
  const TemporaryDirectory temporary;
  const Solver solver({.db = temporary / ""});
  const auto missing = catch_exception<Error>([&] { static_cast<void>(solver.database({5, 2})); });
  CHECK(missing.kind() == Error::Kind::missing_database);
  CHECK(missing.place().source == temporary / "2x5.tdb");
  const OptionRef build = std::get<OptionRef>(missing.remedy().parts().back());
  CHECK((build.name == OptionRef::Name::generate && build.value == "2x5"));
  generate({2, 5}, build.file);
  CHECK(solver.has_table({5, 2}));

  auto bad = catch_exception<InputError>([] { static_cast<void>(Grid::parse("123450")); });
  bad.locate({.source = "cases.txt", .line = 7});
  CHECK(bad.message([](const OptionRef& term) { return "SIZE=" + term.value; }) ==
        "cases.txt, line 7: found 6 tiles where a 3x3 board has 9; for another size, give "
        "SIZE=2x3 or 3x2");
}

TEST_CASE("a batch of searches is the same on any threads, and fails in row order") {
  oracle::Random random;
  const std::vector goals(60, Goal().board({3, 4}));
  std::vector<Board> starts = goals;
  for (Board& start : starts) start = random.solvable(start);
  const auto distances_on = [&](unsigned threads) {
    std::vector<int> distances(starts.size());
    Solver({.threads = threads}).distances(starts, goals, distances);
    return distances;
  };
  CHECK(distances_on(4) == distances_on(1));

  std::vector<std::size_t> delivered;
  const auto work = [](std::size_t i, const QueryOptions& /*options*/) {
    if (i >= 3) throw InputError("item " + std::to_string(i));
  };
  CHECK_FAILS(
      InputError,
      Solver({.threads = 4}).for_each(50, work, [&](std::size_t i) { delivered.push_back(i); }),
      "item 3");
  CHECK(delivered == std::vector<std::size_t>{0, 1, 2});
}

TEST_CASE("a batch of any size gives the results of single calls") {
  oracle::Random random;
  const Solver solver({.threads = 3});
  for (const Shape shape : {Shape{3, 3}, {3, 4}, {4, 4}, {5, 7}}) {
    const Grid goal = random.grid(shape);
    std::vector<Grid> starts{random.grid(shape)};
    while (solvable(starts[0], goal)) starts[0] = random.grid(shape);
    // More rows than one chunk where that is cheap.
    while (starts.size() < (shape.cells() == 9 ? 2500 : 20)) {
      starts.push_back(random.walk(goal, random.below(12)));
    }
    std::vector<int> distances(starts.size());
    std::vector<std::uint8_t> hints(starts.size());
    solver.distances(starts, goal, distances);
    solver.hints(starts, std::vector(starts.size(), goal), hints);
    std::size_t next_row = 0;
    solver.paths(starts, goal, [&](std::size_t row, std::optional<std::span<const Move>> moves) {
      REQUIRE(row == next_row++);
      const auto path = solver.path(starts[row], goal);
      CHECK(std::ranges::equal(moves.value_or(std::span<const Move>()), path.value_or(Moves{})));
      CHECK(distances[row] == (path ? std::ssize(*path) : -1));
      CHECK(std::popcount(hints[row]) ==
            std::ssize(solver.hint(starts[row], goal).value_or(Moves{})));
    });
    CHECK(next_row == starts.size());
    CHECK_FAILS(InputError, solver.distances(starts, goal, std::span(distances).first(3)),
                "`out.size()` is 3");
  }
}

TEST_CASE("the caller can cancel a search, and the Solver goes on") {
  const Solver solver({.threads = 3});
  const Board goal = Goal().board({4, 4});
  const std::vector starts(5, Board::parse("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"));
  std::vector<int> distances(starts.size());
  const auto cancel = [](const SearchProgress& progress) {
    if (progress.nodes > 0) throw InputError("cancelled");
  };
  CHECK_FAILS(InputError,
              solver.distances(starts, std::vector(5, goal), distances, {.progress = cancel}),
              "cancelled");
  CHECK(solver.distance(Grid::parse("5 1 2 3/9 8 4 0/10 6 7 11/13 14 15 12"), goal) == 14);
}

}  // namespace
}  // namespace tilebase::test
