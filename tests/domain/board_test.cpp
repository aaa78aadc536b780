#include <unordered_set>

#include "support/checks.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

std::vector<Shape> list_shapes() {
  std::vector<Shape> shapes;
  for (int rows = 2; rows <= 8; ++rows) {
    for (int cols = 2; rows * cols <= 16; ++cols) shapes.emplace_back(rows, cols);
  }
  return shapes;
}

TEST_CASE("a shape knows its states and refuses what is no board") {
  CHECK(Shape{}.states() == 181'440);
  CHECK(Shape::parse("3X4").states() == 239'500'800);
  CHECK_FAILS(InputError, Shape(1, 9), "at least 2 rows");
  CHECK_FAILS(InputError, Shape(1001, 5), "too large");
  CHECK_FAILS(InputError, Shape::parse("65536x65536"), "too large");
  for (const char* text : {"", "3", "3x", "3x3x3", "3 x 3", "99999999999x2"}) {
    CHECK_FAILS(InputError, Shape::parse(text), "is not a size");
  }
}

TEST_CASE("boards of every size keep their tiles, and survive being written and read") {
  oracle::Random random;
  for (const Shape shape : list_shapes()) {
    std::vector<int> tiles = oracle::get_tiles(Goal().board(shape));
    for (int round = 0; round < 100; ++round) {
      std::swap(tiles[random.below(tiles.size())], tiles[random.below(tiles.size())]);
      const Board board(shape, tiles);
      REQUIRE(board.shape() == shape);
      REQUIRE(oracle::get_tiles(board) == tiles);
      REQUIRE(tiles[board.blank()] == 0);
      REQUIRE(Board::parse(board.to_string()) == board);
      for (const Move move : {Move::down, Move::left, Move::right, Move::up}) {
        REQUIRE(board.moved(move) == oracle::replay(board, to_string(board, {&move, 1})));
      }
    }
  }
}

TEST_CASE("a bad board is refused with the invalid tile") {
  CHECK_FAILS(InputError, Board({}, {1, 2, 3, 4, 5, 5, 7, 8, 0}),
              "tile 5 appears twice and 6 is missing");
  CHECK_FAILS(InputError, Board({}, {1, 2, 3, 4, 5, 6, 7, 12, 0}), "no tile 12");
  CHECK_FAILS(InputError, Board({}, {1, 2, 3, 4, 5, 6, 7, 9, 0}), "no tile 9");
  CHECK_FAILS(InputError, Board({}, {1, 2, 3, 4, 5, 6, 7, 8, 256}), "no tile 256");
  CHECK_FAILS(InputError, Board({}, {1, 2, 3, 4, 5, 6, 7, 0, -1}),
              "the blank appears twice and 8 is missing");
  CHECK_FAILS(InputError, Board({}, {1, 2, 0}), "found 3 tiles where a 3x3 board has 9");
}

TEST_CASE("from_bytes agrees with the constructor and stops at the first bad board") {
  oracle::Random random;
  for (const Shape shape : list_shapes()) {
    std::vector<Board> expected(70);
    std::vector<std::uint8_t> bytes;
    for (Board& board : expected) {
      board = random.board(shape);
      for (const int tile : oracle::get_tiles(board)) bytes.push_back(tile);
    }
    std::vector<Board> boards(expected.size());
    CHECK(Board::from_bytes(shape, bytes, boards) == expected.size());
    CHECK(boards == expected);
    std::vector<std::uint8_t> again(bytes.size());
    Board::to_bytes(boards, again);
    CHECK(again == bytes);
    for (int round = 0; round < 200; ++round) {
      std::vector<std::uint8_t> bad = bytes;
      const std::size_t index = random.below(bad.size());
      bad[index] ^= 1 + random.below(round % 2 == 0 ? 15 : 255);
      REQUIRE(Board::from_bytes(shape, bad, boards) == index / shape.cells());
    }
  }
}

TEST_CASE("the named goals") {
  CHECK(Goal().board() == Board());
  CHECK(Goal::parse("last").board().to_string() == "1 2 3/4 5 6/7 8 0");
  CHECK(Goal::parse("First").board({2, 3}).to_string() == "0 1 2/3 4 5");
  CHECK(Goal::parse("snail").board().to_string() == "1 2 3/8 0 4/7 6 5");
  CHECK(Goal::parse("snail").board({3, 4}).to_string() == "1 2 3 4/10 11 0 5/9 8 7 6");
  CHECK(Goal::parse("snail").board({4, 2}).to_string() == "1 2/0 3/7 4/6 5");
  CHECK_FAILS(InputError, Goal::parse("spiral"), "last, first or snail");
  CHECK_FAILS(InputError, Goal::parse("12/30").board({3, 3}), "the goal is 2x2");
}

TEST_CASE("boards of different sizes with the same tiles differ") {
  const std::unordered_set boards{Board::parse("123/450"), Board::parse("12/34/50"),
                                  Board::parse("1 2 3/4 5 0")};
  CHECK(boards.size() == 2);
}

TEST_CASE("printable keeps text and shows what would steer a terminal") {
  CHECK(printable("é→\x1b[0m\xff\xc2\x9b") == "é→\\x1b[0m\\xff\\xc2\\x9b");
}

}  // namespace
}  // namespace tilebase::test
