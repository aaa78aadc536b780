#include "support/checks.hpp"

namespace tilebase::test {
namespace {

std::string parse_to_letters(std::string_view moves, std::string_view board = "413726058") {
  const Grid start = Grid::parse(board);
  return to_string(start, parse_moves(start, moves));
}

TEST_CASE("moves may follow one label, and may be compass directions") {
  for (const char* moves : {"Answer: UURDDR", "moves = U U R D D R", "**Final path:**\n7 4 1 2 5 8",
                            "NNESSE", "n2 e s2 e", "North north East south South east"}) {
    CHECK_MESSAGE(parse_to_letters(moves) == "UURDDR", moves);
  }
  for (const char* moves : {"Plan: answer: UURDDR", "UUR: DDR", "N U E S S E", "6: UURDDR"}) {
    CHECK_FAILS(InputError, parse_to_letters(moves), "is not a move");
  }
}

TEST_CASE("a first line with the number of moves is their count, unless it is a legal first tile") {
  for (const char* moves : {"6\nUURDDR", "6\r\n7 4 1 2 5 8\r\n", "6\n741258", "Length = 6\nU2RD2R",
                            "7\n4\n1\n2\n5\n8"}) {
    CHECK_MESSAGE(parse_to_letters(moves) == "UURDDR", moves);
  }
  CHECK(parse_to_letters("0\n").empty());
  CHECK(parse_to_letters("2\n1 3", "12/30") == "ULD");
  CHECK(parse_to_letters("2\n1 2", "12/03") == "UR");
  CHECK_FAILS(InputError, parse_to_letters("5\nUURDDR"),
              "the count above the moves is 5, but there are 6");
}

TEST_CASE("coordinate pairs and unclosed lists are no moves") {
  for (const char* moves :
       {"(2,1),(1,1),(1,2)", "[[2, 1], [1, 1]]", "2,1 1,1 1,2", "2 1\n1 1", "(2, 1)"}) {
    CHECK_FAILS(InputError, parse_to_letters(moves), "coordinate pairs");
  }
  CHECK(parse_to_letters("7 4\n1 2\n5 8") == "UURDDR");
  CHECK(parse_to_letters("(7, 4)") == "UU");
  CHECK_FAILS(InputError, parse_to_letters("['U', 'U', 'R',"), "bracket");
}

}  // namespace
}  // namespace tilebase::test
