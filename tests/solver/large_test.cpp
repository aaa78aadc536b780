// Searches on 12 cells and on 4x4, with the databases that CTest builds first.
#include <algorithm>

#include "bench/textbook_fifteen.hpp"
#include "support/searches.hpp"

namespace tilebase::test {
namespace {

constexpr Shape kFifteen{4, 4};

Solver make_file_solver(unsigned threads = 0) {
  return Solver({LARGE_DIRECTORY "/4x4.tdb", threads});
}

std::vector<std::optional<Moves>> find_paths(const Solver& solver, std::span<const Board> starts,
                                             std::span<const Board> goals) {
  std::vector<std::optional<Moves>> found;
  solver.paths(starts, goals, [&](std::size_t /*i*/, std::optional<std::span<const Move>> moves) {
    found.emplace_back(std::in_place, moves->begin(), moves->end());
  });
  return found;
}

TEST_CASE("the search agrees with the 12-cell tables") {
  for (const Shape shape : {Shape{3, 4}, {4, 3}, {2, 6}, {6, 2}}) {
    check_search_against_table(shape, 72);
  }
}

/// The file's PDBs are already loaded, so every search uses them.
class LoadedFile {
 public:
  LoadedFile() {
    REQUIRE(pdbs_.has_file());
    for (int blank = 0; blank < kFifteen.cells(); ++blank) {
      const Board goal = oracle::Random().board_with_blank(kFifteen, blank);
      static_cast<void>(pdbs_.get_lookups(goal, PdbTier::file, [] {}));
    }
  }

  [[nodiscard]] int find_distance(const Grid& start, const Grid& goal) const {
    return ExactSearch({&pdbs_}, goal, {}).find_distance(start).value();
  }
  [[nodiscard]] Moves find_path(const Grid& start, const Grid& goal) const {
    return ExactSearch({&pdbs_}, goal, {}).find_path(start).value();
  }

  /// A search on any lower tier would have counted its nodes, or generated that tier.
  void check_only_file_was_used(Board goal) const {
    for (const PdbTier tier : {PdbTier::small, PdbTier::medium, PdbTier::large}) {
      CHECK(pdbs_.add_node_count(goal, tier, 0) == 0);
      CHECK_FALSE(pdbs_.is_ready(goal, tier));
    }
  }

 private:
  PdbCache pdbs_{
      kFifteen, [] { return std::make_unique<BlockReader>(open_file(LARGE_DIRECTORY "/4x4.tdb")); },
      1};
};

TEST_CASE("4x4 agrees with the textbook solver") {
  textbook::Fifteen textbook;
  oracle::Random random;
  const Board goal = Goal(Goal::Name::first).board(kFifteen);
  const LoadedFile with_file;
  const Solver without_file;
  for (int round = 0; round < 100; ++round) {
    const Board start = random.solvable(goal);
    textbook::Fifteen::Tiles tiles;
    std::ranges::copy(oracle::get_tiles(start), tiles.begin());
    const int expected = textbook.distance(tiles);
    REQUIRE(with_file.find_distance(start, goal) == expected);
    REQUIRE(without_file.distance(start, goal) == expected);
    // Backwards, the goal's blank is in any cell.
    REQUIRE(with_file.find_distance(goal, start) == expected);
  }
  with_file.check_only_file_was_used(goal);
}

TEST_CASE("paths are the same with and without the file, on any threads, for each blank") {
  oracle::Random random;
  std::vector<Board> starts;
  std::vector<Board> goals;
  for (int round = 0; round < 48; ++round) {
    goals.push_back(random.board_with_blank(kFifteen, round % 16));
    starts.push_back(random.solvable(goals.back()));
  }
  const LoadedFile with_file;
  const auto expected = find_paths(Solver({.threads = 3}), starts, goals);
  CHECK(find_paths(make_file_solver(4), starts, goals) == expected);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    CHECK(with_file.find_path(starts[i], goals[i]) == expected[i]);
    with_file.check_only_file_was_used(goals[i]);
    CHECK(oracle::replay(starts[i], to_string(starts[i], expected[i].value())) == goals[i]);
  }
}

TEST_CASE("one of the hardest boards takes 80 moves") {
  const Grid start = Grid::parse("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  CHECK(make_file_solver().distance(start, Goal().grid(kFifteen)) == 80);

  const TemporaryDirectory temporary;
  std::string bytes = read_file(LARGE_DIRECTORY "/4x4.tdb");
  bytes[bytes.size() / 2] ^= 1;
  write_file(temporary / "4x4.tdb", bytes);
  CHECK_THROWS_AS(
      static_cast<void>(Solver({.db = temporary / ""}).distance(start, Goal().grid(kFifteen))),
      DamagedDatabase);
}

TEST_CASE("two of Korf and Felner's 5x5 boards have their published lengths") {
  const Solver solver({LARGE_DIRECTORY "/5x5.tdb"});
  const Grid goal = Goal(Goal::Name::first).grid({5, 5});
  const Grid start =
      Grid::parse("10 3 24 12 0/7 8 11 14 21/22 23 2 1 9/17 18 6 20 4/13 15 5 19 16");
  CHECK(solver.distance(start, goal) == 96);
  const Grid second =
      Grid::parse("2 17 4 13 7/12 10 3 0 16/21 24 8 5 18/20 15 19 14 9/22 11 6 1 23");
  const Moves moves = solver.path(second, goal).value();
  CHECK((moves.size() == 82 && oracle::replay(second, to_string(second, moves)) == goal));
}

TEST_CASE("the 5x5 file serves each corner goal, and no other") {
  const PdbCache pdbs(
      {5, 5}, [] { return std::make_unique<BlockReader>(open_file(LARGE_DIRECTORY "/5x5.tdb")); },
      2);
  oracle::Random random;
  for (int round = 0; round < 400; ++round) {
    const Grid goal = random.grid({5, 5});
    REQUIRE(pdbs.has_file_for(goal) == (goal.blank() % 20 == 0 || goal.blank() % 20 == 4));
    if (!pdbs.has_file_for(goal)) continue;
    static_cast<void>(pdbs.get_lookups(goal, PdbTier::file, [] {}));
    const Grid start = random.walk(goal, 40);
    REQUIRE(to_string(start, ExactSearch({&pdbs}, goal, {}).find_path(start).value()) ==
            oracle::list_shortest_paths(start, goal, "DLRU").front());
    CHECK_FALSE(pdbs.is_ready(goal, PdbTier::small));
  }
}

}  // namespace
}  // namespace tilebase::test
