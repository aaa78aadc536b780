// PDB files, on 3x3, where they are small and the tablebase knows every answer.
#include "pdb/file.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/patterns.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

fs::path get_pdb_fixture() { return get_project_file("tests/cases/3x3-patterns.tdb"); }

/// The first table of the sample, as docs/format.md describes it: the cells 1 to 4, for a blank in
/// 0.
class PlainPatterns {
 public:
  PlainPatterns() {
    for (unsigned set = 0; set < 512; ++set) {
      unsigned covered = set;
      for (int cell = 0; cell < 9 && std::popcount(set) == 4; ++cell) {
        if ((covered >> cell & 1) != 0) continue;
        covered |= region(set, cell);
        placements_.emplace_back(set, region(set, cell));
      }
    }
  }

  /// `board` has the goal 0 1 2 ... 8.
  [[nodiscard]] int bit(Board board) const {
    unsigned set = 0;
    std::vector<int> tiles;
    for (int cell = 0; cell < 9; ++cell) {
      if (board[cell] < 1 || board[cell] > 4) continue;
      set |= 1U << cell;
      tiles.push_back(board[cell]);
    }
    std::size_t rank = 0;
    while (std::ranges::prev_permutation(tiles).found) ++rank;
    const std::size_t placement =
        std::ranges::find(placements_, std::pair(set, region(set, board.blank()))) -
        placements_.begin();
    return bytes_[rank * ((placements_.size() + 63) / 64 * 8) + placement / 8] >> (placement % 8) &
           1;
  }

 private:
  static unsigned region(unsigned set, int cell) {
    unsigned cells = 1U << cell;
    for (int step = 0; step < 9; ++step) {
      cells |= (cells << 3 | cells >> 3 | (cells & 0333) << 1 | (cells & 0666) >> 1) & ~set & 0777;
    }
    return cells;
  }

  std::vector<std::uint8_t> bytes_ = read_blocks(get_pdb_fixture());
  std::vector<std::pair<unsigned, unsigned>> placements_;
};

TEST_CASE("the sample is what the generator writes, and it is proved") {
  const TemporaryDirectory temporary;
  generate_pdb_file({}, create_file(temporary / "new.tdb"), {});
  CHECK(read_blocks(temporary / "new.tdb") == read_blocks(get_pdb_fixture()));
  CHECK(read_file(get_pdb_fixture()).substr(8, 8) == std::string("\1\0\0\0\3\3\1\2", 8));
  CHECK(verify(get_pdb_fixture()).patterns);
}

TEST_CASE("the format page finds the second bit of each value") {
  const PlainPatterns plain;
  const Board goal = Goal(Goal::Name::first).board({});
  // Each of these moves takes one more of the four tiles a step from its goal cell, or moves
  // another.
  const std::string_view letters = "RRDLLU";
  const std::array values{0, 1, 2, 2, 3, 4, 5};
  for (std::size_t moves = 0; moves <= letters.size(); ++moves) {
    CHECK(plain.bit(oracle::replay(goal, letters.substr(0, moves)).value()) ==
          values[moves] / 2 % 2);
  }
}

TEST_CASE("the sample answers for every goal, and damage never changes an answer") {
  const TemporaryDirectory temporary;
  const std::string bytes = read_file(get_pdb_fixture());
  oracle::Random random;
  int refused = 0;
  for (int round = 0; round < 180; ++round) {
    const Board goal = random.board_with_blank({}, round % 9);
    const Board start = random.solvable(goal);
    const int expected = database({}).distance(start, goal).value();
    REQUIRE(FileSearch({}, get_pdb_fixture()).distance(start, goal) == expected);
    std::string damaged = bytes;
    damaged[random.below(bytes.size())] ^= static_cast<char>(1 << random.below(8));
    write_file(temporary / "damaged.tdb", damaged);
    CHECK_THROWS_AS(verify(temporary / "damaged.tdb"), DamagedDatabase);
    try {
      REQUIRE(FileSearch({}, temporary / "damaged.tdb").distance(start, goal) == expected);
    } catch (const DamagedDatabase&) {
      ++refused;
    }
  }
  CHECK(refused > 30);
}

TEST_CASE("verify rejects one wrong bit under valid checksums") {
  const TemporaryDirectory temporary;
  const format::Layout layout = BlockReader(open_file(get_pdb_fixture())).layout();
  oracle::Random random;
  for (int round = 0; round < 60; ++round) {
    std::vector<std::uint8_t> bytes = read_blocks(get_pdb_fixture());
    bytes[random.below(layout.blocks) * kPdbBlockSize + random.below(1200)] ^= 1U
                                                                               << random.below(8);
    write_blocks(temporary / "wrong.tdb", get_pdb_fixture(), bytes);
    CHECK_FAILS(DamagedDatabase, verify(temporary / "wrong.tdb"), "in table ");
  }
}

fs::path get_recorded_fixture() { return get_project_file("tests/cases/3x3-partitions.tdb"); }

TEST_CASE("a file records its partitions, as the format page says") {
  const TemporaryDirectory temporary;
  generate_pdb_file({}, create_file(temporary / "new.tdb"), {},
                    {make_partition({}, 0, ".aaaabbbb"), make_partition({}, 0, ".abaabccc")});
  const std::vector<std::uint8_t> bytes = read_blocks(get_recorded_fixture());
  CHECK(read_blocks(temporary / "new.tdb") == bytes);
  CHECK(read_file(get_recorded_fixture()).substr(8, 8) == std::string("\1\0\0\0\3\3\1\3", 8));
  const std::vector<std::uint8_t> expected{2, 0, 1, 1, 1, 1, 2, 2, 2, 2,
                                           0, 1, 2, 1, 1, 2, 3, 3, 3, 0};
  CHECK(std::ranges::equal(std::span(bytes).first(expected.size()), expected));
  // The first pattern is also that of the other sample.
  CHECK(std::ranges::equal(std::span(bytes).subspan(kPdbBlockSize, kPdbBlockSize),
                           read_blocks(get_pdb_fixture()) | std::views::take(kPdbBlockSize)));
  CHECK(verify(get_recorded_fixture()).tables == 5);

  const FileSearch search({}, get_recorded_fixture());
  oracle::Random random;
  for (int round = 0; round < 100; ++round) {
    const Board goal = random.board_with_blank({}, std::array{0, 2, 6, 8}[round % 4]);
    const Board start = random.solvable(goal);
    REQUIRE(search.distance(start, goal) == database({}).distance(start, goal));
  }
}

TEST_CASE("invalid recorded partitions are refused") {
  const TemporaryDirectory temporary;
  for (const auto& [offset, value] : {std::pair(0, 0), {0, 200}, {1, 1}, {2, 0}, {2, 9}, {30, 1}}) {
    std::vector<std::uint8_t> bytes = read_blocks(get_recorded_fixture());
    bytes[offset] = value;
    write_blocks(temporary / "wrong.tdb", get_recorded_fixture(), bytes);
    CHECK_FAILS(DamagedDatabase, verify(temporary / "wrong.tdb"), "invalid partitions");
  }
}

}  // namespace
}  // namespace tilebase::test
