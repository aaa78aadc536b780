#include <algorithm>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("step and legal_moves agree with the oracle") {
  oracle::Random random;
  for (const Shape shape : {Shape{2, 2}, {3, 2}, {2, 7}, {5, 3}, {4, 4}}) {
    std::vector<Board> before(600);
    Moves moves(before.size());
    std::ranges::generate(before, [&] { return random.board(shape); });
    std::ranges::generate(moves, [&] { return static_cast<Move>(random.below(4)); });
    std::vector<Board> after = before;
    std::vector<std::uint8_t> legal(before.size());
    step(after, moves, legal);
    for (std::size_t i = 0; i < before.size(); ++i) {
      const std::optional<Board> expected =
          oracle::replay(before[i], to_string(before[i], {&moves[i], 1}));
      REQUIRE(after[i] == expected.value_or(before[i]));
      REQUIRE(legal[i] == (expected ? 1 : 0));
      REQUIRE(std::ranges::count(legal_moves(before[i]), moves[i]) == legal[i]);
    }
  }
}

TEST_CASE("moves are written in three ways, and drawn within the width") {
  const Board start = Board::parse("413726058");
  const Moves moves = path(database({}), start, Board()).value();
  CHECK(to_string(start, moves, Notation::blank) == "UURDDR");
  CHECK(to_string(start, moves, Notation::tile) == "DDLUUL");
  CHECK(to_string(start, moves, Notation::number) == "7 4 1 2 5 8");
  CHECK(draw(start, std::span(moves).first(2), {.width = 20}) ==
        " start      1: U\n"
        " 4  1  3    4  1  3\n"
        " 7  2  6    .  2  6\n"
        " .  5  8   [7] 5  8\n"
        "\n"
        " 2: U\n"
        " .  1  3\n"
        "[4] 2  6\n"
        " 7  5  8\n");
  CHECK_FAILS(InputError, draw(Board(), Moves{Move::down}), "move 1 cannot be made");
  CHECK_FAILS(InputError, MoveOrder::parse("UDLL"), "each of U, D, L and R once");
}

}  // namespace
}  // namespace tilebase::test
