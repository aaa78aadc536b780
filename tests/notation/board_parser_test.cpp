#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/transcript.hpp"

namespace tilebase::test {
namespace {

/// Right-aligned columns of `width` characters.
std::string write_aligned(const Grid& board, std::size_t width, const std::string& blank) {
  std::string text;
  for (int cell = 0; cell < board.shape().cells(); ++cell) {
    const std::string tile = board[cell] == 0 ? blank : std::to_string(board[cell]);
    text += std::string(width - std::min(width, tile.size()), ' ') + tile;
    text += (cell + 1) % board.shape().cols() == 0 ? '\n' : ' ';
  }
  return text;
}

TEST_CASE("a gap in an aligned grid is the blank, in every cell") {
  oracle::Random random;
  for (const Shape shape : {Shape{3, 3}, {2, 3}, {4, 3}, {4, 4}}) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      const Grid board = random.board_with_blank(shape, cell);
      for (const std::string blank : {"", "__", "·"}) {
        const std::string grid = write_aligned(board, shape.cells() > 10 ? 2 : 1, blank);
        CAPTURE(grid);
        CHECK(get_error_message([&] { CHECK(Grid::parse(grid) == board); }) == "no error");
        const std::string sides = std::to_string(shape.rows()) + ' ' + std::to_string(shape.cols());
        const auto get_entry = [&](int line) {
          return Transcript::entry(line, board, Goal().grid(shape));
        };
        CHECK(Transcript::of(grid, {}) == get_entry(1));
        CHECK(Transcript::of(sides + '\n' + grid, {}) == get_entry(2));
        CHECK(Transcript::of(grid + '\n' + grid, {.goal = Goal()}) ==
              get_entry(1) + get_entry(shape.rows() + 2));
        if (shape.rows() != shape.cols()) continue;
        CHECK(Transcript::of(std::to_string(shape.rows()) + '\n' + grid, {}) == get_entry(2));
      }
    }
  }
}

TEST_CASE("a short row without a gap is an error, since its blank could be anywhere") {
  CHECK_FAILS(InputError, Grid::parse("4 1 3\n7 2 6\n5 8"),
              "row 3 has 2 tiles; expected 3; the blank is missing");
  CHECK_FAILS(InputError, Grid::parse("4 1 3\n7  6\n2 5 8"), "row 2 has 2 tiles");
}

TEST_CASE("a run of tabs is padding if the board has its blank, and otherwise the blank") {
  CHECK(Grid::parse("4\t\t1\t3\n7\t2\t\t\t6\n0\t5\t8") == Grid::parse("413726058"));
  CHECK(Grid::parse("4\t1\t3\t7\t2\t6\t\t5\t8") == Grid::parse("413726058"));
  CHECK_FAILS(InputError, Grid::parse("4\t\t1\t3\t7\t2\t6\t\t5\t8"), "the blank is missing");
}

TEST_CASE("NumPy's array() and a final slash mean nothing") {
  for (const char* text : {"array([4, 1, 3, 7, 2, 6, 0, 5, 8])", "413/726/058/",
                           "np.array([[4, 1, 3],\n  [7, 2, 6],\n  [0, 5, 8]], dtype=uint8)"}) {
    CHECK(Grid::parse(text) == Grid::parse("413726058"));
  }
  const ReadOptions options{.rest = RestKind::moves};
  CHECK(parse_query("413/726/058/ DDL", options).rest == "DDL");
  CHECK(parse_query("413/726/058 DDD", options).rest == "DDD");
  CHECK(parse_query("4 1 3/7 2 6/0 5 8/ 7 4 1", options).rest == "7 4 1");
}

TEST_CASE("an error names the likeliest cause, judged on the whole board") {
  for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
           {"1 2 3 4 6 7 8 0", "tile 5 is missing"},
           {"1 2 3 4 5 5 6 7 8 0", "tile 5 appears twice"},
           {"1 2 3 4 5 6 7 8 9 10 11 13 14 15 0", "4x4 board has 16: tile 12 is missing"},
           {"1 1 2 2 5 6 7 8 9 10 11 12 13 14 15 0", "tile 1 appears twice and 3 is missing"},
           {"1 2/3 4 5/6 7 8", "row 1 has 2 tiles; expected 3"},
           {"1 2 3/4 5 6 6/7 8 0", "row 2 has 4 tiles; expected 3"},
           {"1 2 3 4 q 5 6 7 8", "if \"q\" is the blank, give it as 0 or ReadOptions::blank"},
           {"1234q5678", "if \"q\" is the blank"},
           {"[[1, 2, 3], [4, 5, 0]", "a bracket is not closed"},
           {"[1, 2, 3, 4, 5, 6, 7, 8, 0", "a bracket is not closed"},
           {"1 2 3 4 5 6 7 8 9 10 11 0", "2x6 or 3x4 or 4x3 or 6x2"}}) {
    CHECK_FAILS(InputError, Grid::parse(text), cause);
    CHECK_CONTAINS(Transcript::of(text, {}), cause);
  }
  for (const char* text : {"1 2 3 4 5 7", "1 2 q 4 0 5 6 7 8", "1 6 2 0 3 4 7 8"}) {
    CHECK_FALSE(get_error_message([&] { static_cast<void>(Grid::parse(text)); }).contains("give"));
  }
}

}  // namespace
}  // namespace tilebase::test
