#include <algorithm>
#include <cstdlib>

#include "bench/textbook.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

textbook::Tiles plain(Board board) {
  textbook::Tiles tiles{};
  std::ranges::copy(oracle::get_tiles(board), tiles.begin());
  return tiles;
}

TEST_CASE("the SIMD target is the best that the processor and TILEBASE_SIMD allow") {
  const char* const variable = std::getenv("TILEBASE_SIMD");
  const std::string limit = variable != nullptr ? variable : "";
  std::string expected = "portable";
#ifdef __x86_64__
  if (limit != "portable" && __builtin_cpu_supports("avx2")) {
    expected = limit != "avx2" && __builtin_cpu_supports("avx512vbmi") ? "avx512" : "avx2";
  }
#endif
  CHECK(code_path() == expected);
}

TEST_CASE("the published figures for up to 10 cells") { check_published_figures(4, 10); }

TEST_CASE("every 3x3 board against the textbook search, for a goal at each blank cell") {
  oracle::Random random;
  const std::vector<Board> starts = oracle::list_boards({});
  const Database db = Database::open(Shape{});
  for (int blank = 0; blank < 9; ++blank) {
    const Board goal = random.board_with_blank({}, blank);
    CAPTURE(goal);
    const std::vector<std::int8_t> expected = textbook::search(plain(goal));
    std::vector<std::int8_t> answers(starts.size());
    db.distances(starts, std::vector(starts.size(), goal), answers);
    CHECK(answers == expected);
    std::ranges::transform(starts, answers.begin(),
                           [&](Board start) { return db.distance(start, goal).value_or(-1); });
    CHECK(answers == expected);
  }
}

TEST_CASE("every board of the smaller sizes against a search") {
  for (const Shape shape : {Shape{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}}) {
    check_against_search(shape, 1000);
  }
}

TEST_CASE("10 cells against a search") {
  for (const Shape shape : {Shape{2, 5}, {5, 2}}) check_against_search(shape, 14);
}

TEST_CASE("batches of every length around the vector width and the strip") {
  oracle::Random random;
  const textbook::Table table;
  constexpr std::int8_t kUntouched = 99;
  for (const std::size_t middle : {70, 512, 1024}) {
    for (std::size_t length = middle - 70; length < middle + 70; ++length) {
      std::vector<Board> starts;
      std::vector<Board> goals;
      std::vector<std::int8_t> expected;
      while (starts.size() < length) {
        starts.push_back(random.board({}));
        goals.push_back(random.board({}));
        expected.push_back(
            static_cast<std::int8_t>(table.distance(plain(starts.back()), plain(goals.back()))));
      }
      expected.push_back(kUntouched);
      std::vector<std::int8_t> answers(length + 1, kUntouched);
      database({}).distances(starts, goals, std::span(answers).first(length));
      REQUIRE(answers == expected);
    }
  }
}

TEST_CASE("a board of another size is an error, wherever it stands in a batch") {
  const Database& db = database({});
  std::vector<std::int8_t> answers(150);
  for (const Board other : {Board::parse("123/450"), Goal().board({4, 4})}) {
    CHECK_THROWS_AS(static_cast<void>(db.distance(other, other)), InputError);
    for (std::size_t index = 0; index < answers.size(); ++index) {
      std::vector<Board> boards(answers.size());
      boards[index] = other;
      REQUIRE_THROWS_AS(db.distances(boards, Board(), answers), InputError);
      REQUIRE_THROWS_AS(db.distances(std::vector<Board>(boards.size()), boards, answers),
                        InputError);
    }
  }
  CHECK_FAILS(InputError, db.distances(std::vector<Board>(2), std::vector<Board>(3), answers),
              "`goals.size()` is 3");
  CHECK_FAILS(InputError, db.distances(std::vector<Board>(2), Board(), answers),
              "`out.size()` is 150");
}

TEST_CASE("a file answers its size and the transpose, also mixed in one batch") {
  const Database db = Database::open(get_project_file("tests/cases/2x4-version-1.tdb"));
  oracle::Random random;
  std::vector<Board> starts;
  std::vector<Board> goals;
  for (int i = 0; i < 1200; ++i) {
    const Shape shape = i < 600 || i % 3 == 0 ? Shape{4, 2} : Shape{2, 4};
    starts.push_back(random.board(shape));
    goals.push_back(random.board(shape));
  }
  std::vector<std::int8_t> answers(starts.size());
  db.distances(starts, goals, answers);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    REQUIRE(answers[i] == database(starts[i].shape()).distance(starts[i], goals[i]).value_or(-1));
  }
}

TEST_CASE("the kinds of failure can be told apart") {
  const TemporaryDirectory temporary;
  write_file(temporary / "notes.txt", "no database");
  const auto open = [](const auto&... where) { static_cast<void>(Database::open(where...)); };
  CHECK_THROWS_AS(open(Shape{4, 4}), InputError);
  CHECK_THROWS_AS(open(temporary / "absent.tdb"), MissingDatabase);
  CHECK_THROWS_AS(open(temporary / "notes.txt"), DamagedDatabase);
  CHECK_THROWS_AS(open(get_project_file("tests/cases/2x4-version-1.tdb"), Shape{}),
                  DamagedDatabase);
  CHECK_THROWS_AS(open(temporary / std::string(300, 'x')), IoError);
}

}  // namespace
}  // namespace tilebase::test
