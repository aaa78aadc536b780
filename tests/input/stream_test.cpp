// Seeded properties of the stream reader, and its limits.
#include <algorithm>

#include "input/readers.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/styles.hpp"
#include "support/transcript.hpp"

namespace tilebase::test {
namespace {

/// A random file, and what it means.
class Sample {
 public:
  explicit Sample(oracle::Random& random) : random_(random) {
    constexpr std::array kMixed{Shape{3, 3}, Shape{3, 3}, Shape{2, 2}, Shape{3, 2}, Shape{2, 4},
                                Shape{2, 5}, Shape{3, 4}, Shape{6, 2}, Shape{4, 4}};
    shape_ = kMixed[random.below(kMixed.size())];
    options.size = shape_;
    const std::size_t queries = 3 + random.below(150);
    const bool counted = random.below(3) == 0;
    const bool pairs = counted || random.below(2) == 0;
    const std::string_view line_end = random.below(4) == 0 ? "\r\n" : "\n";
    const std::string_view between =
        std::array<std::string_view, 3>{" ", "\t", counted ? line_end : " , "}[random.below(3)];
    const std::string_view after = counted && random.below(4) == 0 ? " " : line_end;
    const std::size_t steadiness = std::array{1, 10, 1000}[random.below(3)];
    if (counted) add(std::to_string(queries).append(line_end));
    change_style();
    for (std::size_t query = 0; query < queries; ++query) {
      if (random.below(steadiness) == 0) change_style();
      if (random.below(60) == 0) add(random.below(2) == 0 ? "\n" : "# 123 456\n");
      const std::uint64_t line = line_;
      const Board start = add_board();
      if (pairs) add(between);
      const Board goal = pairs ? add_board() : Goal().board(shape_);
      add(after);
      meaning += Transcript::entry(line, start, goal);
    }
  }

  ReadOptions options;
  std::string text;
  std::string meaning;

 private:
  void change_style() {
    const std::size_t packed = shape_.cells() > 10 ? 2 : 0;
    style_ = kStyles[packed + random_.below(kStyles.size() - packed)];
    blank_ = "00000xX_"[random_.below(8)];
  }

  void add(std::string_view more) {
    text += more;
    line_ += std::ranges::count(more, '\n');
  }

  Board add_board() {
    const Board board = random_.board(shape_);
    add(style_.of(board, blank_));
    return board;
  }

  oracle::Random& random_;
  Shape shape_;
  Style style_;
  char blank_ = '0';
  std::uint64_t line_ = 1;
};

std::size_t one_byte() { return 1; }

/// Changes a few letters, and compares the fast path with the general reader.
void check_with_damage(std::string_view whole, const ReadOptions& given, oracle::Random& random) {
  constexpr std::string_view kLetters = "0189xD-. /,;\"\n\r#";
  std::string text(whole);
  for (std::size_t changes = random.below(3); changes > 0; --changes) {
    text[random.below(text.size())] = kLetters[random.below(kLetters.size())];
  }
  ReadOptions options = given;
  options.keep_going = random.below(2) == 0;
  CAPTURE(text);
  REQUIRE(Transcript::of(text, options) == Transcript::of(text, options, one_byte));
}

TEST_CASE("a file means what was written, however it is cut into reads") {
  oracle::Random random;
  for (int round = 0; round < 400; ++round) {
    const Sample sample(random);
    CAPTURE(sample.text);
    REQUIRE(Transcript::of(sample.text, sample.options) == sample.meaning);
    REQUIRE(Transcript::of(sample.text, sample.options, one_byte) == sample.meaning);
    REQUIRE(Transcript::of(sample.text, sample.options, [&] { return 1 + random.below(700); }) ==
            sample.meaning);
  }
}

TEST_CASE("the fast path and the general reader agree on damaged files") {
  constexpr std::string_view kLetters = "0123456789x-. /,[]\n\r#q\xa0";
  oracle::Random random;
  for (int round = 0; round < 1200; ++round) {
    Sample sample(random);
    sample.options.keep_going = random.below(2) == 0;
    if (random.below(2) == 0) sample.options.size.reset();
    for (std::size_t changes = 1 + random.below(3); changes > 0; --changes) {
      sample.text.replace(random.below(sample.text.size()), random.below(2), random.below(2),
                          kLetters[random.below(kLetters.size())]);
    }
    CAPTURE(sample.text);
    const std::string general = Transcript::of(sample.text, sample.options, one_byte);
    REQUIRE(Transcript::of(sample.text, sample.options) == general);
    REQUIRE(Transcript::of(sample.text, sample.options, [&] { return 1 + random.below(700); }) ==
            general);
  }
}

TEST_CASE("the fast path takes nearly all of a file that keeps to one layout") {
  oracle::Random random;
  for (const Shape shape : {Shape{2, 2}, {3, 3}, {2, 5}, {3, 4}}) {
    for (const Style& style : std::span(kStyles).subspan(shape.cells() > 10 ? 2 : 0)) {
      for (const auto& [head, between, end] : std::vector<std::array<std::string, 3>>{
               {"", " ", "\n"}, {"1000\n", "\n", "\n"}, {"Week 3\r\n", "\t", "\r\n"}}) {
        std::string text = head;
        for (int query = 0; query < 1000; ++query) {
          text += style.of(random.board(shape), '0') + between;
          text += style.of(random.board(shape), '0') + end;
        }
        CAPTURE(text.substr(0, 200));
        static std::uint64_t taken = 0;
        const auto reader = [](const ReadSome& read, const ReadOptions& options, QuerySink& sink) {
          taken = read_stream(read, options, sink);
        };
        taken = 0;
        Transcript::of(text, {.size = shape}, [] { return SIZE_MAX; }, reader);
        CHECK(taken >= 980);
      }
    }
  }
}

TEST_CASE("a judge file on one line may be far longer than the limit for one query") {
  std::string text = "20000";
  std::string meaning;
  oracle::Random random;
  for (int query = 0; query < 20000; ++query) {
    const std::array boards{random.board({}), random.board({})};
    for (const Board board : boards) {
      for (const int tile : oracle::get_tiles(board)) text += ' ' + std::to_string(tile);
    }
    meaning += Transcript::entry(1, boards[0], boards[1]);
  }
  CHECK((Transcript::of(text, {}) == meaning));
}

TEST_CASE("the fast path and the general reader agree on rows that end in moves") {
  constexpr std::array<std::string_view, 12> kRests{"UURDDR",     "dlur",    "DD",   "D",
                                                    "",           "up left", "5 8",  "R # late",
                                                    "unsolvable", "-1",      "L2 D", "o"};
  oracle::Random random;
  for (int round = 0; round < 600; ++round) {
    const Shape shape = std::array{Shape{2, 2}, Shape{3, 3}, Shape{3, 4}}[random.below(3)];
    const Style style = kStyles[shape.cells() > 10 ? 2 + random.below(7) : random.below(9)];
    const bool pairs = random.below(2) == 0;
    std::string text;
    for (int row = 0; row < 40; ++row) {
      text += style.of(random.board(shape), '0') + ' ';
      if (pairs) text += style.of(random.board(shape), '0') + ' ';
      text.append(kRests[random.below(random.below(4) == 0 ? kRests.size() : 2)]) += '\n';
    }
    check_with_damage(text, {.size = shape, .rest = RestKind::moves}, random);
  }
}

TEST_CASE("the fast path and the general reader agree on tables") {
  constexpr std::array<std::string_view, 6> kLabels{"last", "867254301", "", "# 7", "12/30", "a,b"};
  oracle::Random random;
  for (int round = 0; round < 600; ++round) {
    const Shape shape = std::array{Shape{2, 2}, Shape{3, 3}, Shape{3, 4}}[random.below(3)];
    const Style style = kStyles[shape.cells() > 10 ? 2 + random.below(2) : random.below(4)];
    const char delimiter = ",;\t"[random.below(3)];
    const std::string line_end = random.below(3) == 0 ? "\r\n" : "\n";
    const bool pairs = random.below(2) == 0;
    std::string text = std::string("id") + delimiter + "start";
    if (pairs) (text += delimiter) += "goal";
    for (int row = 0; row < 60; ++row) {
      text += line_end;
      text += random.below(50) == 0 ? std::string(kLabels[random.below(kLabels.size())])
                                    : std::to_string(row * 997);
      text += delimiter + style.of(random.board(shape), '0');
      if (pairs) text += delimiter + style.of(random.board(shape), '0');
    }
    ReadOptions options{.size = shape};
    if (random.below(2) == 0) options.columns = {"start"};
    check_with_damage(text, options, random);
  }
}

TEST_CASE("the fast path takes a board from a range of columns") {
  oracle::Random random;
  std::string text = "id,a,b,c,d,e,f,g,h,i\n";
  std::string meaning;
  for (int line = 2; line < 700; ++line) {
    const Board board = random.board({});
    text += std::to_string(line) + ',' + kStyles[4].of(board, '0') + '\n';
    meaning += Transcript::entry(line, board, Grid());
  }
  CHECK(Transcript::of(text, {.columns = {"2-10"}}) == meaning);
}

}  // namespace
}  // namespace tilebase::test
