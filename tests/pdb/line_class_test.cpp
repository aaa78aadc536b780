// The multi-tile PDB and its file, on 3x3, where the tablebase knows every answer.
#include <algorithm>

#include "pdb/line_class_file.hpp"
#include "solver/exact_search.hpp"
#include "support/oracle.hpp"
#include "support/patterns.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

fs::path get_line_class_fixture() { return get_project_file("tests/cases/3x3-mtm-patterns.tdb"); }

/// The index of the class of `board` on one axis, as docs/format.md specifies it.
std::size_t get_line_class_index(Board board, bool is_column) {
  constexpr std::size_t kRankCount = 20160;
  std::vector<int> order(9);
  for (int i = 0; i < 9; ++i) order[i] = board[is_column ? i % 3 * 3 + i / 3 : i];
  std::erase(order, 0);
  std::size_t rank = 0;
  for (const int tile : {8, 5, 2, 1, 7, 6}) {
    const auto position = std::ranges::find(order, tile);
    rank = rank * order.size() + (position - order.begin());
    order.erase(position);
  }
  return (is_column ? 3 + board.blank() % 3 : board.blank() / 3) * kRankCount + rank;
}

TEST_CASE("the multi-tile PDB fixture is what the generator writes, and it is proved") {
  const TemporaryDirectory temporary;
  generate_line_class_file({}, create_file(temporary / "new.tdb"), {});
  CHECK(read_blocks(temporary / "new.tdb") == read_blocks(get_line_class_fixture()));
  CHECK(read_file(get_line_class_fixture()).substr(8, 8) == std::string("\1\0\0\0\3\3\2\2", 8));
  CHECK(verify(get_line_class_fixture()).patterns);
}

// Parity fixes the order of the two tiles outside the pattern, so the values are exact.
TEST_CASE("the format page finds the value of each line class") {
  const Board goal = Goal(Goal::Name::first).board({});
  std::map<std::size_t, int> min_distances;
  for (const auto& [board, distance] : oracle::compute_distances(goal, 14, Metric::multi_tile)) {
    for (const bool is_column : {false, true}) {
      int& value =
          min_distances.try_emplace(get_line_class_index(board, is_column), distance).first->second;
      value = std::min(value, distance);
    }
  }
  const std::vector<std::uint8_t> bytes = read_blocks(get_line_class_fixture());
  for (const auto& [index, value] : min_distances) {
    REQUIRE((bytes[index / 4] >> (index % 4 * 2) & 3) == value % 4);
  }
}

TEST_CASE("the multi-tile PDB file gives the tablebase's path to each corner goal") {
  const PdbCache pdbs(
      {}, [] { return std::make_unique<BlockReader>(open_file(get_line_class_fixture())); }, 1,
      Metric::multi_tile);
  oracle::Random random;
  for (int round = 0; round < 180; ++round) {
    const Grid goal = random.board_with_blank({}, round % 9);
    const Board start = random.solvable(goal.board());
    const bool is_corner = goal.blank() % 2 == 0 && goal.blank() != 4;
    REQUIRE(pdbs.has_file_for(goal.board()) == is_corner);
    if (!is_corner) continue;
    static_cast<void>(pdbs.get_line_class_lookups(goal.board(), PdbTier::file, [] {}));
    const QueryOptions options;
    REQUIRE(ExactSearch({&pdbs, Metric::multi_tile}, goal, options).find_path(start).value() ==
            path(database({}, Metric::multi_tile), start, goal.board()));
    REQUIRE_FALSE(pdbs.is_ready(goal.board(), PdbTier::large));
  }
}

TEST_CASE("verify rejects one wrong bit of a multi-tile PDB under valid checksums") {
  const TemporaryDirectory temporary;
  oracle::Random random;
  for (int round = 0; round < 40; ++round) {
    std::vector<std::uint8_t> bytes = read_blocks(get_line_class_fixture());
    bytes[random.below(32'000)] ^= 1U << random.below(8);
    write_blocks(temporary / "wrong.tdb", get_line_class_fixture(), bytes);
    CHECK_FAILS(DamagedDatabase, verify(temporary / "wrong.tdb"), "entry ");
  }
}

}  // namespace
}  // namespace tilebase::test
