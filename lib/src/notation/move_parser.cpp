#include "notation/move_parser.hpp"

#include <charconv>
#include <tilebase/reader.hpp>

#include "domain/small_walk.hpp"
#include "notation/board_parser.hpp"
#include "notation/names.hpp"
#include "notation/replay.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

constexpr std::size_t kMaxMoveCount = kMaxQueryText;

/// A name for each Move, in the order of that enum.
using Alphabet = std::array<std::string_view, 4>;
constexpr Alphabet kDirectionWords{"down", "left", "right", "up"};
constexpr Alphabet kCompassWords{"south", "west", "east", "north"};
constexpr std::array<Alphabet, 4> kArrows{{{"↓", "←", "→", "↑"},
                                           {"⬇\uFE0F", "⬅\uFE0F", "➡\uFE0F", "⬆\uFE0F"},
                                           {"⬇", "⬅", "➡", "⬆"},
                                           {"v", "<", ">", "^"}}};

constexpr std::uint8_t kNoDirection = 4;
using InitialTable = std::array<std::uint8_t, 256>;

constexpr InitialTable make_initial_table(const Alphabet& words) {
  InitialTable table{};
  table.fill(kNoDirection);
  for (std::uint8_t direction = 0; direction < kNoDirection; ++direction) {
    table[words[direction][0]] = table[words[direction][0] & ~32] = direction;
  }
  return table;
}
constexpr InitialTable kDirectionInitials = make_initial_table(kDirectionWords);
constexpr InitialTable kCompassInitials = make_initial_table(kCompassWords);

/// The first move decides the syntax of all. So between letters, → is a separator.
class MoveScanner {
 public:
  MoveScanner(std::string_view text, Shape shape) : text_(text), shape_(shape) {}

  bool scan(MoveSequence& moves) {
    skip_separators();
    if (is_end()) return true;
    if (is_digit(text_[offset_])) return scan_all([&] { return scan_tiles(moves.tiles); }, true);
    moves.directions.reserve(text_.size());
    for (const auto& [words, initials] :
         {std::pair(&kDirectionWords, &kDirectionInitials), {&kCompassWords, &kCompassInitials}}) {
      if (peek_direction(*initials) == kNoDirection) continue;
      return scan_all([&] { return scan_letters(*words, *initials, moves.directions); }, true);
    }
    return scan_all([&] { return scan_arrow(moves.directions); }, false);
  }

  /// The text between each two tile numbers.
  [[nodiscard]] const std::vector<std::string_view>& get_tile_gaps() const { return tile_gaps_; }

  /// After scan() has failed. `first_line` is the line of the moves at which the text starts.
  [[nodiscard]] InputError diagnose(std::uint64_t first_line) const {
    std::size_t begin = std::min(offset_, text_.size() - 1);
    const auto is_token_byte = [](unsigned char byte) {
      return kAsciiSeparators[byte] == Separator::none;
    };
    while (begin > 0 && is_token_byte(text_[begin - 1])) --begin;
    std::size_t end = std::min(offset_ + 1, text_.size());
    while (end < text_.size() && match_separator(text_.substr(end)).length == 0) ++end;
    const std::string_view token = text_.substr(begin, end - begin);
    if (!is_utf8(token)) return make_encoding_error();
    if (std::ranges::all_of(token, is_digit) && !token.starts_with('0') && shape_.cells() > 10) {
      return InputError(quote(token) + " is ambiguous", "put spaces between the tiles");
    }
    const std::uint64_t line = first_line + count_line_ends(text_.substr(0, begin));
    const std::string location = line > 1 ? format_text(", on line {} of the moves,", line) : "";
    return InputError(format_text("{}{} is not a move", quote(token), location), get_remedy(token));
  }

 private:
  [[nodiscard]] MessageTemplate get_remedy(std::string_view token) const {
    if (token.contains('#')) return "a # among moves would hide the rest, so remove it";
    if (std::ranges::count_if(text_, is_digit) >= shape_.cells() && text_.contains('0')) {
      return "for a solution that is written as its boards, give " +
             OptionRef{OptionRef::Name::notation, "boards"};
    }
    if (is_digit(trim_separators(text_)[0])) {
      return "after a number, all moves are tile numbers, and a repeat count follows its letter";
    }
    return "write U, D, L and R, words such as Up, arrows or tile numbers, or -1 for no solution";
  }

  [[nodiscard]] bool is_end() const { return offset_ == text_.size(); }

  [[nodiscard]] std::uint8_t peek_direction(const InitialTable& initials) const {
    return is_end() ? kNoDirection : initials[static_cast<unsigned char>(text_[offset_])];
  }

  [[nodiscard]] std::string_view peek_digits() const {
    const std::string_view rest = text_.substr(offset_);
    return {rest.begin(), std::ranges::find_if_not(rest, is_digit)};
  }

  bool skip_prefix(std::string_view prefix) {
    const bool is_found = equals_ignore_case(text_.substr(offset_, prefix.size()), prefix);
    offset_ += is_found ? prefix.size() : 0;
    return is_found;
  }

  void skip_separators() {
    while (const std::size_t length =
               is_end() ? 0 : match_separator(text_.substr(offset_)).length) {
      offset_ += length;
    }
  }

  /// With `allows_links`, one hyphen or arrow may stand between two moves.
  bool scan_all(const auto& scan_move, bool allows_links) {
    while (scan_move()) {
      const std::size_t gap_begin = offset_;
      skip_separators();
      if (is_end()) return true;
      const std::size_t link = offset_;
      if (allows_links && (skip_prefix("->") || skip_prefix("→") || skip_prefix("-"))) {
        skip_separators();
        if (is_end()) offset_ = link;
      }
      if (has_tiles_) tile_gaps_.push_back(text_.substr(gap_begin, offset_ - gap_begin));
    }
    return false;
  }

  /// Initials and words may be joined, as in "UpUR".
  bool scan_letters(const Alphabet& words, const InitialTable& initials, Moves& moves) {
    const std::size_t begin = offset_;
    for (std::uint8_t direction = 0; (direction = peek_direction(initials)) != kNoDirection;) {
      moves.push_back(static_cast<Move>(direction));
      ++offset_;
      if (is_end() || (&words == &kDirectionWords && peek_direction(initials) != kNoDirection)) {
        continue;
      }
      skip_prefix(words[direction].substr(1));
      if (!scan_repeat_count(moves)) return false;
    }
    return offset_ > begin;
  }

  bool scan_arrow(Moves& moves) {
    for (const Alphabet& arrows : kArrows) {
      for (std::uint8_t direction = 0; direction < kNoDirection; ++direction) {
        if (!skip_prefix(arrows[direction])) continue;
        moves.push_back(static_cast<Move>(direction));
        return scan_repeat_count(moves);
      }
    }
    return false;
  }

  /// As in R2.
  bool scan_repeat_count(Moves& moves) {
    const std::string_view digits = peek_digits();
    if (digits.empty()) return true;
    if (digits[0] == '0') return false;
    std::size_t count = kMaxMoveCount + 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), count);
    if (count > kMaxMoveCount || moves.size() + count > kMaxMoveCount) {
      throw InputError("the number of moves exceeds the limit of " + format_number(kMaxMoveCount));
    }
    moves.insert(moves.end(), count - 1, Move(moves.back()));
    offset_ += digits.size();
    return true;
  }

  /// The blank is no tile: with a 0, the text is more likely a damaged goal.
  bool scan_tiles(std::vector<int>& tiles) {
    const std::string_view digits = peek_digits();
    if (digits.empty() || digits[0] == '0') return false;
    if (shape_.cells() <= 10) {
      if (digits.contains('0')) return false;
      for (const char digit : digits) tiles.push_back(digit - '0');
    } else {
      if (digits.size() > std::to_string(shape_.cells() - 1).size()) return false;
      std::from_chars(digits.data(), digits.data() + digits.size(), tiles.emplace_back());
    }
    offset_ += digits.size();
    has_tiles_ = true;
    return true;
  }

  std::string_view text_;
  Shape shape_;
  std::size_t offset_ = 0;
  bool has_tiles_ = false;
  std::vector<std::string_view> tile_gaps_;
};

/// Removes comment lines above the moves, and a full stop or Markdown emphasis around them.
std::string_view strip_decoration(std::string_view text) {
  while (text.starts_with('#') && text.contains('\n')) text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, text.find_last_not_of(".* \r\n") + 1);
  return text.substr(std::min(text.size(), text.find_first_not_of("* \r\n")));
}

/// Removes a label such as "Answer:". Moves are never a label, which would hide them.
std::string_view strip_label(std::string_view text) {
  const std::size_t end = text.find_first_of(":=#\r\n");
  if (end == std::string_view::npos || (text[end] != ':' && text[end] != '=')) return text;
  const std::string_view label = trim_separators(text.substr(0, end));
  const bool is_label =
      !split_words(label).empty() && !is_digit(label[0]) && !is_directions_or_claim(label);
  return is_label ? strip_decoration(text.substr(end + 1)) : text;
}

/// The output of `path --all --json`, which must not pass for the parts of one solution.
bool is_solution_list(std::string_view text) {
  const std::size_t first_end = text.find(R"(",")");
  return text.starts_with(R"([")") && first_end != std::string_view::npos && first_end >= 4 &&
         text.find_first_not_of("DLRU", 2) == first_end && (text.size() - 1) % (first_end + 1) == 0;
}

bool is_legal(const Grid& start, const MoveSequence& moves, Metric metric) {
  const ReplayResult result = replay_tiles(start, moves.tiles, metric);
  return result.legal_count == result.move_count;
}

/// Whether the numbers are grouped in twos, by brackets or else so that they are no legal moves.
bool are_coordinates(std::string_view text, std::span<const std::string_view> gaps,
                     const MoveSequence& moves, const Grid& start, Metric metric) {
  if (gaps.size() + 1 != moves.tiles.size() || gaps.size() % 2 == 0) return false;
  for (std::size_t index = 1; index < gaps.size(); ++index) {
    if ((gaps[index] == gaps[0]) != (index % 2 == 0)) return false;
  }
  if (gaps.size() == 1) return text.starts_with('(') && !is_legal(start, moves, metric);
  return gaps[1].find_first_of(")]}") != std::string_view::npos || !is_legal(start, moves, metric);
}

MoveSequence parse_uncounted(std::string_view text, const Grid& start, std::uint64_t first_line,
                             Metric metric) {
  MoveSequence moves;
  MoveScanner scanner(text, start.shape());
  if (!scanner.scan(moves)) throw scanner.diagnose(first_line);
  if (are_coordinates(text, scanner.get_tile_gaps(), moves, start, metric)) {
    throw InputError(quote(text) + " is coordinate pairs; expected directions or tile numbers");
  }
  return moves;
}

}  // namespace

MoveSequence parse_move_sequence(std::string_view text, const Grid& start, Metric metric) {
  const std::string_view body = strip_label(strip_decoration(text));
  const std::uint64_t line = 1 + count_line_ends(text.substr(0, body.data() - text.data()));
  if (is_unsolvable_claim(body)) return {.is_unsolvable_claim = true};
  if (is_solution_list(body)) {
    throw InputError("this list holds several solutions; expected the moves of one");
  }
  if (get_bracket_depth(body) > 0) throw make_unclosed_bracket_error();

  const std::string_view first_line(body.begin(), std::ranges::find_if(body, is_line_end));
  const std::string_view number = trim_separators(first_line);
  const std::string_view below = body.substr(first_line.size());
  std::size_t count = 0;
  MoveSequence counted;
  if (!number.empty() && get_bracket_depth(first_line) == 0 &&
      std::from_chars(number.data(), number.data() + number.size(), count).ptr ==
          number.data() + number.size() &&
      MoveScanner(below, start.shape()).scan(counted)) {
    const std::size_t move_count = count_moves(counted.directions, metric) + counted.tiles.size();
    if (move_count != count && !counted.directions.empty()) {
      throw InputError(format_text("the count above the moves is {}, but there {} {}", number,
                                   move_count == 1 ? "is" : "are",
                                   format_count(move_count, "move")));
    }
    MoveSequence uncounted;
    if (move_count == count &&
        !(MoveScanner(body, start.shape()).scan(uncounted) && is_legal(start, uncounted, metric))) {
      return parse_uncounted(below, start, line, metric);
    }
  }
  return parse_uncounted(body, start, line, metric);
}

bool is_unsolvable_claim(std::string_view text) {
  constexpr std::array<std::string_view, 15> kClaims{"-1",
                                                     "-1.0",
                                                     "none",
                                                     "null",
                                                     "unsolvable",
                                                     "unsolvable puzzle",
                                                     "unreachable",
                                                     "impossible",
                                                     "this puzzle is not solvable",
                                                     "not solvable",
                                                     "no solution",
                                                     "this puzzle is unsolvable",
                                                     "no solution possible",
                                                     "no solution exists",
                                                     "there is no solution"};
  text = trim_separators(text);
  text = text.substr(0, text.find_last_not_of(".!") + 1);
  return std::ranges::any_of(kClaims,
                             [text](auto claim) { return equals_ignore_case(text, claim); });
}

bool is_directions_or_claim(std::string_view text) {
  MoveSequence moves;
  return (MoveScanner(text, {}).scan(moves) && !moves.directions.empty()) ||
         is_unsolvable_claim(text);
}

bool is_plain_solution(Board start, Board goal, std::string_view text) {
  SmallWalk walk(start);
  for (const unsigned char letter : text) {
    const std::uint8_t direction = kDirectionInitials[letter];
    if (direction == kNoDirection || walk.step(static_cast<Move>(direction)) == 0) return false;
  }
  return walk.grid() == goal;
}

Notation parse_notation(std::string_view name) {
  constexpr std::array<std::string_view, 4> kNames{"blank", "tile", "number", "boards"};
  return parse_name<Notation>(name, kNames, "move notation");
}

Metric parse_metric(std::string_view name) {
  constexpr std::array<std::string_view, 2> kNames{"stm", "mtm"};
  return parse_name<Metric>(name, kNames, "metric");
}

MoveOrder MoveOrder::parse(std::string_view letters) {
  MoveSequence moves;
  MoveOrder order;
  if (!MoveScanner(letters, {}).scan(moves) ||
      !std::ranges::is_permutation(moves.directions, order.moves_)) {
    throw InputError(quote(letters) + " is not a move order; expected each of U, D, L and R once");
  }
  std::ranges::copy(moves.directions, order.moves_.begin());
  return order;
}

}  // namespace tilebase
