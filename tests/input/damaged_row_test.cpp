// No row can vanish: a file with one damaged row fails there, or has one right answer for each row.
#include <algorithm>
#include <regex>

#include "lookup/formats.hpp"
#include "notation/move_parser.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/styles.hpp"

namespace tilebase::test {
namespace {

using BoardPairs = std::vector<std::pair<Grid, Grid>>;

std::string pick_text(oracle::Random& random, std::initializer_list<const char*> texts) {
  return texts.begin()[random.below(texts.size())];
}

/// A clean file in a random syntax.
struct CleanFile {
  enum class Format : std::uint8_t { lines, grids, plain_header, table, json };

  explicit CleanFile(oracle::Random& random) : format(static_cast<Format>(random.below(5))) {
    const Shape shape = std::array{Shape{3, 3}, Shape{3, 3}, Shape{2, 3}, Shape{3, 4},
                                   Shape{4, 4}}[random.below(5)];
    const std::size_t first_style = shape.cells() > 10 ? 2 : 0;
    style = kStyles[first_style + random.below(kStyles.size() - first_style)];
    blank = "000x_#"[random.below(6)];
    if (format == Format::grids) {
      style = std::array{Style{"", " ", "\n", "\n"}, Style{"[[", ", ", "],\n [", "]]\n"},
                         Style{"", "", "\n", "\n"}}[random.below(shape.cells() > 10 ? 2 : 3)];
    } else if (random.below(3) > 0) {
      options.rest = random.below(2) == 0 ? RestKind::moves : RestKind::value;
    }
    has_goals = format != Format::grids && options.rest != RestKind::value && random.below(2) == 0;
    if (shape.rows() != shape.cols() && (format != Format::grids || random.below(2) == 0)) {
      options.size = shape;
    }
    delimiter = format == Format::table ? pick_text(random, {",", ";", "\t"})
                                        : pick_text(random, {" ", "\t", ",", ";"});
    head = pick_text(random, {"", "", "Homework 3, due 2027-01-15\n", "Week two\n\nEasy ones\n",
                              "# made by hand\n"});
    for (int number = 1; number <= 4; ++number) {
      boards.emplace_back(random.grid(shape), has_goals ? random.grid(shape) : Goal().grid(shape));
      add_row(number, options.rest == RestKind::moves
                          ? pick_text(random, {"UURDL", "Up Left", "DDL"})
                          : pick_text(random, {"21", "17.5"}));
    }
  }

  void add_row(int number, const std::string& rest) {
    const bool is_record = format == Format::table || format == Format::json;
    const auto write_board = [&](const Grid& board) {
      const std::string text = style.of(board, blank);
      const bool is_list = format == Format::json && text.starts_with("[[") && blank == '0';
      const bool needs_quotes = format == Format::json || text.contains(delimiter);
      return is_record && needs_quotes && !is_list && text[0] != '"' ? '"' + text + '"' : text;
    };
    std::vector<std::pair<std::string, std::string>> fields;
    if (is_record) fields.emplace_back("id", std::to_string(number));
    fields.emplace_back(has_goals ? "start" : "board", write_board(boards.back().first));
    if (has_goals) fields.emplace_back("goal", write_board(boards.back().second));
    if (is_record) fields.emplace_back("student", "\"Ann\"");
    if (options.rest) {
      fields.emplace_back(options.rest == RestKind::moves ? "moves" : "value",
                          format == Format::json ? '"' + rest + '"' : rest);
    }
    join_fields(fields);
  }

  void join_fields(const std::vector<std::pair<std::string, std::string>>& fields) {
    std::string header;
    std::string row;
    for (const auto& [name, text] : fields) {
      header += (header.empty() ? "" : delimiter) + name;
      if (format == Format::json) {
        row.append(row.empty() ? "{\"" : ", \"").append(name).append("\": ").append(text);
      } else {
        row += (row.empty() ? "" : delimiter) + text;
      }
    }
    if (rows.empty() && (format == Format::table || format == Format::plain_header)) {
      head += header + '\n';
    }
    rows.push_back(format == Format::json ? row + '}' : row);
  }

  Format format;
  Style style;
  char blank = '0';
  bool has_goals = false;
  std::string delimiter;
  ReadOptions options;
  std::string head;
  std::vector<std::string> rows;
  BoardPairs boards;
};

/// Collects the boards, and refuses a rest as the commands do.
class BoardCollector final : public QuerySink {
 public:
  BoardCollector(std::string_view text, ReadOptions options) : rest_(options.rest) {
    static tools::LibraryFormats formats;
    options.formats = &formats;
    const auto read = [&](std::span<char> buffer) {
      return std::exchange(text, "").copy(buffer.data(), buffer.size());
    };
    try {
      read_queries(read, options, *this);
    } catch (const InputError& caught) {
      error = caught;
    }
  }

  BoardPairs boards;
  std::optional<InputError> error;

  void answer(const Queries& queries) override {
    queries.for_each([this](const Query& query) {
      static const std::regex kNumber("-?[0-9.]+(e[0-9]+)?");
      try {
        if (rest_ == RestKind::moves) parse_move_sequence(query.rest, query.start);
        if (rest_ == RestKind::value &&
            !std::regex_match(std::string(without_separators(query.rest)), kNumber)) {
          throw InputError("no value");
        }
      } catch (InputError& caught) {
        caught.locate({.line = query.line});
        throw;
      }
      boards.emplace_back(query.start, query.goal);
    });
  }
  void skip(std::uint64_t /*line*/, const std::string& /*cause*/,
            std::span<const Field> /*kept*/) override {
    FAIL("a row was skipped");
  }
  void note(const std::string& /*text*/) override {}

 private:
  std::optional<RestKind> rest_;
};

std::string damage_row(const CleanFile& file, std::string row, oracle::Random& random) {
  if (random.below(8) == 0) {
    return pick_text(random, {"NaN", "NA", "#N/A", "\"\"", "N/A", "null", "?"});
  }
  // A "#" that is followed by too few or too many cells starts a comment, as documented. So such a
  // row only has a tile changed.
  const bool keeps_cells = file.blank == '#';
  const std::string_view bytes =
      keeps_cells ? "0123456789q" : "01234567890123456789OlqzeabxX-_. \t,;/|[]\"?!:";
  // A changed key is a valid object with another column.
  const std::size_t begin = file.format == CleanFile::Format::json ? row.find(',') : 0;
  std::size_t offset = 0;
  do {
    offset = begin + random.below(row.size() - begin);
  } while (row[offset] == '\n' || (row[offset] & 0x80) != 0 ||
           (keeps_cells && std::isdigit(row[offset]) == 0) ||
           (file.format == CleanFile::Format::json &&
            (std::islower(row[offset]) != 0 || std::islower(row[offset - 1]) != 0)));
  const std::size_t kind = keeps_cells ? 2 : random.below(3);
  return row.replace(offset, kind == 0 ? 0 : 1, kind == 1 ? 0 : 1,
                     bytes[random.below(bytes.size())]);
}

TEST_CASE("one damaged row fails at its line, or changes no answer") {
  oracle::Random random;
  int error_count = 0;
  for (int round = 0; round < 30'000; ++round) {
    const CleanFile file(random);
    const std::size_t damaged = random.below(2) == 0 ? 0 : random.below(file.rows.size() + 1);
    std::string text = file.head;
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    for (std::size_t index = 0; index < file.rows.size(); ++index) {
      if (index == damaged) first_line = std::ranges::count(text, '\n') + 1;
      text +=
          (index == damaged ? damage_row(file, file.rows[index], random) : file.rows[index]) + '\n';
      if (index == damaged) last_line = std::ranges::count(text, '\n');
    }
    CAPTURE(text);
    const BoardCollector result(text, file.options);
    // A slash in the middle of a flat list may make a valid board of two rows.
    const auto has_other_shape = [&](const auto& query) {
      return query.first.shape() != file.boards[0].first.shape() && query.first.shape().rows() == 2;
    };
    if (file.format != CleanFile::Format::grids && !file.style.between_rows.contains('/') &&
        text.contains('/') && std::ranges::any_of(result.boards, has_other_shape)) {
      continue;
    }
    BoardPairs expected = file.boards;
    INFO(std::string(result.error ? result.error->what() : ""));
    if (result.error) {
      // An extra bracket may start a list of boards, so that only later rows show that it is open.
      const bool is_open_list = result.error->cause().contains("bracket");
      const std::uint64_t line = result.error->place().line;
      CHECK((line >= first_line && (line <= last_line || is_open_list)));
      expected.resize(std::min(is_open_list ? result.boards.size() : damaged, expected.size()));
      ++error_count;
    }
    CHECK((result.boards == expected));
  }
  CHECK(error_count > 15'000);
}

TEST_CASE("a file that is cut at any byte gives no wrong answer, and loses no row silently") {
  oracle::Random random;
  for (int round = 0; round < 400; ++round) {
    CleanFile file(random);
    // The first rows of a board without brackets may be a smaller board, so give the size.
    if (!file.style.open.starts_with('[')) file.options.size = file.boards[0].first.shape();
    const std::string text = file.head + file.rows[0] + '\n' + file.rows[1] + '\n';
    const std::string& last_row = file.rows[2];
    for (std::size_t length = 1; length <= last_row.size(); ++length) {
      const std::string_view remnant = std::string_view(last_row).substr(0, length);
      if (without_separators(remnant).empty() && !remnant.contains('[')) continue;
      if (without_separators(remnant).starts_with('#') && !remnant.contains('[')) continue;
      CAPTURE(text + std::string(remnant));
      const BoardCollector result(text + std::string(remnant), file.options);
      const std::size_t count = result.error ? 2 : 3;
      CHECK((result.boards == BoardPairs(file.boards.begin(), file.boards.begin() + count)));
    }
  }
}

TEST_CASE("a damaged nested list that starts with # is no comment") {
  const BoardCollector result("413726058\n[[#, 5, 1], [0, 3, 6], [4, 2, 8]]\n867254301\n", {});
  CHECK(result.boards.size() == 1);
  CHECK_CONTAINS(std::string(result.error.value().what()), "line 2: the blank appears twice");
}

}  // namespace
}  // namespace tilebase::test
