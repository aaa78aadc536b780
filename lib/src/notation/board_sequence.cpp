// A solution that is written as its boards.

#include "notation/move_parser.hpp"
#include "notation/prose.hpp"
#include "notation/replay.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

/// Overwrites arrows, and labels such as "Step 3:", with spaces.
std::string erase_arrows_and_labels(std::string_view text) {
  std::string result(text);
  for (const std::string_view arrow : {"->", "→"}) {
    for (std::size_t offset = 0; (offset = result.find(arrow, offset)) != std::string::npos;) {
      std::fill_n(&result[offset], arrow.size(), ' ');
    }
  }
  for (std::size_t line = 0, end = 0; end != std::string::npos; line = end + 1) {
    const std::size_t colon = result.find_first_of(":\n", line);
    if (is_letter(result[line]) && colon != std::string::npos && result[colon] == ':' &&
        find_longest_tile_run(std::string_view(result).substr(line, colon - line)).size() < 4) {
      std::fill(&result[line], &result[colon] + 1, ' ');
    }
    end = result.find('\n', line);
  }
  return result;
}

}  // namespace

bool parse_board_sequence(std::string_view text, Shape shape,
                          const std::function<void(const Grid&)>& visit) {
  require_query_length(text);
  const std::string boards = erase_arrows_and_labels(text);
  TextSource source(boards);
  const BoardHints hints{
      .flat_shape = shape, .is_fixed = true, .grid_shape = shape, .has_tail = true};
  BoardHints unbroken_hints = hints;
  unbroken_hints.ignores_line_ends = true;
  const std::string side = shape.rows() == shape.cols() ? std::to_string(shape.rows()) : "";
  BoardParser parser;
  std::uint64_t board_count = 0;
  bool has_claim = false;
  for (Cursor cursor; parser.skip_to_board(source, cursor, hints);) {
    const auto get_rest_of_line = [&] {
      return source.get_text(cursor.offset, source.find_line_end(cursor.offset));
    };
    const bool is_valid = parser.parse_prefix(source, cursor, hints);
    const bool is_side = !is_valid && trim_separators(get_rest_of_line()) == side;
    // A lone number may also be the first tile of a board with one tile on each line.
    const bool is_column = !is_valid && parser.parse_prefix(source, cursor, unbroken_hints) &&
                           parser.get_last_cell().gap.ends_line;
    if (is_valid || is_column) {
      visit(parser.get_board());
      ++board_count;
      cursor = parser.get_last_cell().next;
      continue;
    }
    const std::string_view line = get_rest_of_line();
    const bool is_prose = is_directions_or_claim(line) ||
                          (!split_words(line).empty() && !may_contain_board(parser, line, shape) &&
                           std::ssize(find_longest_tile_run(line)) + 1 < std::max(shape.cols(), 3));
    if (!is_side && !is_prose) {
      parser.parse_prefix(source, cursor, hints);
      const InputError error = parser.diagnose(source);
      const std::uint64_t line_number = error.place().line;
      throw InputError(format_text(
          "board {} of the moves{}: {}", format_number(board_count + 1),
          line_number > 1 ? ", on their line " + format_number(line_number) : "", error.cause()));
    }
    has_claim |= is_unsolvable_claim(line);
    Tokenizer(source).skip_line(cursor);
  }
  if (board_count == 0 && !has_claim && !trim_separators(text).empty()) {
    throw InputError("the moves must be boards, but there is no board among them");
  }
  return has_claim;
}

}  // namespace tilebase
