// The PDB files that gendb writes, which CTest builds first.
#include "storage/format.hpp"
#include "support/oracle.hpp"
#include "support/patterns.hpp"

namespace tilebase::test {
namespace {

fs::path get_built_file(Shape shape) {
  return fs::path(LARGE_DIRECTORY) / (shape.to_string() + ".tdb");
}

TEST_CASE("the decoded pattern databases are pinned") {
  // A file does not name its patterns, so a change here would misread those that users have.
  const std::vector<std::pair<Shape, std::uint64_t>> pinned{{{2, 7}, 0xB5C2E47B55335C98},
                                                            {{3, 5}, 0x8C10A4FCCB61E58A},
                                                            {{2, 8}, 0xB0F29AE1A1F49C4A},
                                                            {{4, 4}, 0xBCD6E965B2E272E2}};
  for (const auto& [shape, hash] : pinned) {
    const std::vector<std::uint8_t> bytes = read_blocks(get_built_file(shape));
    CAPTURE(shape.to_string());
    CHECK(format::checksum(std::as_bytes(std::span(bytes))) == hash);
  }
}

TEST_CASE("the narrow files agree with A*, either way up and for each blank") {
  oracle::Random random;
  Searcher searcher;
  for (const Shape stored : {Shape{2, 7}, {3, 5}, {2, 8}}) {
    const FileSearch search(stored, get_built_file(stored));
    for (const Shape shape : {stored, stored.transposed()}) {
      for (int blank = 0; blank < shape.cells(); ++blank) {
        const Board goal = random.board_with_blank(shape, blank);
        const Board start = random.walk(goal, 40).board();
        INFO(start.to_string(), " to ", goal.to_string());
        REQUIRE(search.distance(start, goal) ==
                std::ssize(searcher.search(start, goal).moves.value()));
      }
    }
  }
}

}  // namespace
}  // namespace tilebase::test
