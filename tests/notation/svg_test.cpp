#include <algorithm>

#include "support/checks.hpp"

namespace tilebase::test {
namespace {

int count_occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

TEST_CASE("a picture has every tile of every step, and marks the one that moved") {
  const Grid start = Goal().grid({3, 4});
  const std::string svg = draw(start, parse_moves(start, "ULL"), {.svg = true});
  CHECK((svg.starts_with("<svg xmlns=") && svg.ends_with("</svg>\n")));
  CHECK(std::ranges::count(svg, '\n') == 1);
  CHECK(count_occurrences(svg, "<g") == count_occurrences(svg, "</g>"));
  CHECK(count_occurrences(svg, ">11</text>") == 4);
  CHECK(count_occurrences(svg, "stroke-width") == 3);
  CHECK_CONTAINS(svg, ">3: blank L</text>");
  CHECK(count_occurrences(draw(start, {}, {.svg = true}), "<text") == 11);
}

TEST_CASE("a drawing refuses illegal moves, and more tiles than anyone can look at") {
  const Grid start = Goal().grid({100, 100});
  CHECK_FAILS(InputError, draw(start, Moves{Move::up, Move::right}), "move 2 cannot be made");
  CHECK_FAILS(InputError, draw(start, Moves(400, Move::up)), "the limit of 4,000,000");
}

}  // namespace
}  // namespace tilebase::test
