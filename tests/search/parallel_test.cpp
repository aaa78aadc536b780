// One search on several threads.
#include <atomic>
#include <thread>

#include "heuristic/tile_cost.hpp"
#include "search/batched_ida_star.hpp"
#include "search/grid_domain.hpp"
#include "search/pdb_search.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

struct SearchOutcome {
  SearchStatus status;
  int bound;
  std::vector<Moves> solutions;
  std::uint64_t node_count;

  friend bool operator==(const SearchOutcome&, const SearchOutcome&) = default;
};

using SearchFactory = std::function<std::unique_ptr<BoundedSearch>(SearchMode)>;

/// With no threads, the search is not divided.
SearchOutcome run_search(const SearchFactory& make_search, SearchMode mode, unsigned thread_count,
                         std::uint64_t node_limit = SearchLimits::kUnlimited) {
  IdleThreadCount idle_threads = thread_count - 1;
  NodeCounter counter({node_limit});
  const IdaStarResult result = run_ida_star(
      *make_search(mode),
      {.mode = mode, .parallelism = {thread_count > 0 ? &idle_threads : nullptr, 2000}}, counter);
  CHECK(idle_threads == thread_count - 1);
  return {result.status, result.bound, result.solutions, counter.get_statistics().generated};
}

void check_any_thread_count(const SearchFactory& make_search) {
  const SearchOutcome undivided = run_search(make_search, SearchMode::all_paths, 0);
  REQUIRE(undivided.node_count > 30'000);
  CHECK(run_search(make_search, SearchMode::all_paths, 3) == undivided);
  for (const SearchMode mode : {SearchMode::first_path, SearchMode::distance}) {
    const SearchOutcome expected = run_search(make_search, mode, 1);
    CHECK(expected.bound == undivided.bound);
    if (mode == SearchMode::first_path) {
      CHECK(expected.solutions == std::vector(1, undivided.solutions.front()));
    }
    CHECK(run_search(make_search, mode, 4) == expected);
  }
  const SearchOutcome refusal =
      run_search(make_search, SearchMode::all_paths, 1, undivided.node_count / 2);
  CHECK(refusal.status == SearchStatus::node_limit);
  CHECK(run_search(make_search, SearchMode::all_paths, 3, undivided.node_count / 2) == refusal);
}

TEST_CASE("solutions, node counts and refusals are the same on any number of threads") {
  const Grid goal = Goal(Goal::Name::first).grid({4, 4});
  const PdbCache pdbs(goal.shape(), [] { return nullptr; }, 1);
  check_any_thread_count([&](SearchMode mode) {
    return make_pdb_search(
        pdbs.get_lookups(goal, PdbTier::small, [] {}),
        pdbs.get_pruner(goal.shape(), {}, MovePruner::kMinLength),
        Problem::make(Grid::parse("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3"), goal), mode);
  });
  const Problem problem = Problem::make(Grid::parse("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15"), goal);
  check_any_thread_count([&](SearchMode /*mode*/) {
    using SearchDomain = GridDomain<ManhattanHeuristic>;
    return std::make_unique<BatchedIdaStar<SearchDomain>>(
        SearchDomain(problem, ManhattanHeuristic(problem)));
  });
}

TEST_CASE("a long search reports on the calling thread, and an exception there cancels it") {
  struct Cancelled {};
  const Grid goal = Goal().grid({6, 6});
  const Grid start = oracle::Random().walk(goal, 150);
  const std::thread::id caller = std::this_thread::get_id();
  const auto cancel_later = [&](const SearchProgress& progress) {
    CHECK(std::this_thread::get_id() == caller);
    if (progress.nodes < 700'000) return;
    CHECK((progress.lower_bound > 0 && progress.share > 0 && progress.seconds_left > 0));
    throw Cancelled();
  };
  CHECK_THROWS_AS(static_cast<void>(Solver({.threads = 3})
                                        .distance(start, goal,
                                                  {.node_limit = QueryOptions::kUnlimited,
                                                   .progress = cancel_later})),
                  Cancelled);
}

TEST_CASE("a batch lends its idle threads to its last searches") {
  const Grid goal = Goal().grid({4, 4});
  const std::vector<Grid> starts{Grid::parse("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"), goal};
  const auto get_refusal = [&](unsigned threads) {
    return get_error_message([&] {
      std::array<int, 2> distances{};
      Solver({.threads = threads}).distances(starts, goal, distances, {.node_limit = 600'000});
    });
  };
  const std::string expected = get_refusal(1);
  CHECK_CONTAINS(expected, "a proof needs about");
  CHECK(get_refusal(4) == expected);
}

}  // namespace
}  // namespace tilebase::test
