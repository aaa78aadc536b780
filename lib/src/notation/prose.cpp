#include "notation/prose.hpp"

#include <set>

namespace tilebase {
namespace {

std::size_t count_distinct(const std::vector<int>& tiles) {
  return std::set(tiles.begin(), tiles.end()).size();
}

}  // namespace

std::vector<int> find_longest_tile_run(std::string_view line) {
  std::vector<int> longest;
  std::vector<int> run;
  std::size_t longest_count = 0;
  std::size_t group_length = 0;  // 0 for a run of single tiles.
  const auto end_run = [&] {
    const std::size_t count = count_distinct(run);
    if (count > longest_count) longest = run;
    longest_count = std::max(longest_count, count);
    run.clear();
  };
  while (!line.empty()) {
    const std::string_view digits(line.begin(), std::ranges::find_if_not(line, is_digit));
    if (digits.empty()) {
      if ((is_letter(line[0]) && !is_blank_symbol(line[0])) || line[0] == ':') end_run();
      line.remove_prefix(1);
      continue;
    }
    const std::size_t length = digits.size() >= 3 ? digits.size() : 0;
    if (std::exchange(group_length, length) != length) end_run();
    if (length == 0) run.push_back(parse_single_tile(digits, ""));
    for (const char digit : digits.substr(0, length)) run.push_back(digit - '0');
    line.remove_prefix(digits.size());
  }
  end_run();
  return longest;
}

bool may_contain_board(BoardParser& parser, std::string_view line,
                       std::optional<Shape> flat_shape) {
  constexpr std::size_t kMinTileCount = Shape{}.cells() / 2 + 1;
  if (count_distinct(find_longest_tile_run(line)) >= kMinTileCount) return true;
  if (flat_shape && !flat_shape->fits_board()) flat_shape.reset();  // That would have such a run.
  std::string text(line);
  std::ranges::replace(text, ':', ' ');
  TextSource source(text);
  Tokenizer tokenizer(source);
  for (Cursor cursor; tokenizer.advance(cursor) == Tokenizer::Stop::token;) {
    if (parser.parse_prefix(source, cursor, {.flat_shape = flat_shape, .has_tail = true})) {
      return true;
    }
    tokenizer.skip_token(cursor);
    tokenizer.read_gap(cursor, false);
  }
  return false;
}

}  // namespace tilebase
