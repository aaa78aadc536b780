// The multi-tile tablebases, against a plain BFS and published counts.
#include <algorithm>

#include "support/oracle.hpp"
#include "support/patterns.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

/// Every optimal solution from `start` as the blank's letters, in lexicographic order of slides.
std::vector<std::string> list_optimal_solutions(const std::map<Board, int>& distances, Board start,
                                                std::string_view order) {
  if (distances.at(start) == 0) return {""};
  std::vector<std::string> solutions;
  for (const auto& [letters, next] : oracle::list_slides(start, order)) {
    if (distances.at(next) != distances.at(start) - 1) continue;
    for (const std::string& rest : list_optimal_solutions(distances, next, order)) {
      solutions.push_back(letters + rest);
    }
  }
  return solutions;
}

void check_solutions(const std::map<Board, int>& distances, Board start, Board goal,
                     const char* order_text) {
  INFO(start.to_string(), " to ", goal.to_string(), " in ", order_text);
  const Database& db = database(goal.shape(), Metric::multi_tile);
  const MoveOrder order = MoveOrder::parse(order_text);
  const std::vector<std::string> expected = list_optimal_solutions(distances, start, order_text);
  std::vector<std::string> solutions;
  all_paths(
      db, start, goal,
      [&](std::span<const Move> moves) { solutions.push_back(to_string(start, moves)); }, order);
  REQUIRE(solutions == expected);
  REQUIRE(count_paths(db, start, goal) == expected.size());
  REQUIRE(to_string(start, path(db, start, goal, order).value()) == expected.front());
  paths(
      db, {&start, 1}, {&goal, 1},
      [&](std::size_t /*row*/, std::optional<std::span<const Move>> moves) {
        REQUIRE(to_string(start, moves.value()) == expected.front());
      },
      order);

  std::vector<std::string> expected_hints;
  std::uint8_t expected_mask = 0;
  for (const auto& [letters, next] : oracle::list_slides(start, order_text)) {
    if (distances.at(next) >= distances.at(start)) continue;
    expected_hints.push_back(letters);
    expected_mask |= 1U << std::string_view("DLRU").find(letters[0]);
  }
  std::vector<std::string> first_moves;
  for (const Slide slide : hint_slides(db, start, goal, order).value()) {
    first_moves.push_back(to_string(start, slide.get_steps()));
  }
  REQUIRE(first_moves == expected_hints);
  std::uint8_t mask = 0;
  hints(db, {&start, 1}, {&goal, 1}, {&mask, 1});
  REQUIRE(mask == expected_mask);
}

TEST_CASE("multi-tile counts equal the published ones up to 10 cells") {
  check_multi_tile_census(4, 10);
}

TEST_CASE("multi-tile distances equal a BFS for a goal with each blank cell") {
  for (const Shape shape : kBuiltInShapes) {
    check_against_search(shape, shape.cells() < 8 ? 99 : 11, Metric::multi_tile);
  }
  for (const Shape shape : {Shape{2, 5}, Shape{5, 2}}) {
    check_against_search(shape, 9, Metric::multi_tile);
  }
}

TEST_CASE("multi-tile paths, counts and hints equal those of a BFS") {
  oracle::Random random;
  for (const Shape shape : kBuiltInShapes) {
    for (int round = 0; round < (shape.cells() < 9 ? 3 : 1); ++round) {
      const Board goal = random.board(shape);
      const auto distances = oracle::compute_distances(goal, 99, Metric::multi_tile);
      for (int i = 0; i < 40; ++i) {
        check_solutions(distances, random.solvable(goal), goal, i % 2 == 0 ? "DLRU" : "ULDR");
      }
    }
  }
}

TEST_CASE("the multi-tile fixture is what gendb writes, and follows the format page") {
  const fs::path fixture = get_project_file("tests/cases/2x4-mtm.tdb");
  const TemporaryDirectory temporary;
  const fs::path generated = generate({2, 4}, temporary / "", {.metric = Metric::multi_tile}).file;
  CHECK(generated.filename() == "2x4-mtm.tdb");
  CHECK(read_blocks(generated) == read_blocks(fixture));
  CHECK(read_file(fixture).substr(8, 8) == std::string("\1\0\0\0\2\4\2\1", 8));
  CHECK(verify(fixture).metric == Metric::multi_tile);

  // The stored board is 4x2, and the first table's goal is 0 1 2 ... 7.
  constexpr std::size_t kEntriesPerRow = 2520;
  std::vector<std::uint8_t> entries = read_blocks(fixture);
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (i % kEntriesPerRow != 0) entries[i] += entries[i - 1];
  }
  const Board goal = Goal(Goal::Name::first).board({4, 2});
  for (const auto& [board, distance] : oracle::compute_distances(goal, 99, Metric::multi_tile)) {
    std::vector<int> tiles = oracle::get_tiles(board);
    std::erase(tiles, 0);
    std::size_t rank = 0;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      rank = rank * (tiles.size() - i) +
             std::ranges::count_if(std::span(tiles).subspan(i),
                                   [&](int tile) { return tile < tiles[i]; });
    }
    const int entry = entries[board.blank() / 2 * kEntriesPerRow + rank / 2];
    REQUIRE(entry / 3 + 1 - ((entry % 3 + 1) >> board.blank() % 2 & 1) == distance);
  }
}

TEST_CASE("verify rejects one wrong multi-tile entry under valid checksums") {
  const fs::path fixture = get_project_file("tests/cases/2x4-mtm.tdb");
  const TemporaryDirectory temporary;
  oracle::Random random;
  for (int round = 0; round < 60; ++round) {
    std::vector<std::uint8_t> entries = read_blocks(fixture);
    entries[random.below(entries.size())] ^= 1U << random.below(8);
    write_blocks(temporary / "wrong.tdb", fixture, entries);
    CHECK_THROWS_AS(verify(temporary / "wrong.tdb"), DamagedDatabase);
  }
}

TEST_CASE("a file of the other metric is refused") {
  const fs::path multi_tile = get_project_file("tests/cases/2x4-mtm.tdb");
  const fs::path single_tile = get_project_file("tests/cases/2x4-version-1.tdb");
  CHECK(Database::open(multi_tile).metric() == Metric::multi_tile);
  CHECK_FAILS(DamagedDatabase, Database::open(multi_tile, {2, 4}), "metric");
  CHECK_FAILS(DamagedDatabase, Solver({.db = multi_tile}).database({2, 4}), "metric");
  CHECK_FAILS(DamagedDatabase,
              Solver({.db = single_tile, .metric = Metric::multi_tile}).database({2, 4}), "metric");
  CHECK_FAILS(InputError, audit(Database::open(multi_tile), Goal().board({2, 4}), Heuristic{}),
              "single-tile");
}

}  // namespace
}  // namespace tilebase::test
