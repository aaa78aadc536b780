// Input that is past a limit, or claims to be.
#include "support/checks.hpp"
#include "support/transcript.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("endless input that holds no query is refused within the limit") {
  for (const std::string_view unit : {std::string_view("\0", 1),
                                      {"7"},
                                      {"1 "},
                                      {"word "},
                                      {"title\n"},
                                      {" "},
                                      {"["},
                                      {"#"},
                                      {"\xff"}}) {
    CAPTURE(unit);
    std::string block;
    while (block.size() < 4096) block += unit;
    std::size_t bytes = 0;
    const auto read = [&](std::span<char> buffer) {
      bytes += block.size();
      return block.copy(buffer.data(), buffer.size());
    };
    Transcript sink;
    CHECK_FAILS(InputError, read_queries(read, {}, sink), "line ");
    CHECK(bytes <= kMaxQueryText + 2 * block.size());
  }
}

TEST_CASE("a huge count costs nothing") {
  CHECK_CONTAINS(Transcript::of("1000000000000000\n413726058 123456780\n", {}),
                 "ends after 1 of those pairs");
}

}  // namespace
}  // namespace tilebase::test
