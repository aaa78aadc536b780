#include "notation/board_parser.hpp"

#include <utility>

#include <tilebase/reader.hpp>

#include "domain/tiles.hpp"
#include "notation/names.hpp"

namespace tilebase {
namespace {

constexpr std::uint32_t kNoHashBlank = UINT32_MAX;

/// Unequal groups would let the next column stand in for a lost tile.
bool has_equal_groups(std::span<const ScannedCell> cells) {
  const std::size_t length =
      std::ranges::find_if(cells, &ScannedCell::ends_token) - cells.begin() + 1;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (cells[index].ends_token != ((index + 1) % length == 0)) return false;
  }
  return true;
}

/// Whether the row at `cursor` has more tokens than a packed board has groups.
bool has_long_row(Tokenizer tokenizer, Cursor cursor) {
  for (int count = 0; count < Shape::kMaxCells / 2; ++count) {
    tokenizer.skip_token(cursor);
    const Gap gap = tokenizer.read_gap(cursor, false);
    if (gap.ends_line || gap.has_slash || gap.has_bracket) return false;
  }
  return true;
}

}  // namespace

bool BoardParser::parse_in_syntax(TextSource& text, Cursor cursor, std::uint32_t min_blank_offset,
                                  bool is_packed) {
  Tokenizer tokenizer(text, min_blank_offset);
  const ScannedBoard& scan = scanner_.scan(text, tokenizer, cursor, is_packed, hints_);
  hash_blank_ = tokenizer.get_hash_blank();
  tiles_.resize(scan.cells.size());
  std::ranges::transform(scan.cells, tiles_.begin(), &ScannedCell::tile);
  if (!scan.shape || scan.is_unclosed || scan.is_ambiguous ||
      std::ranges::contains(tiles_, kNoTile) || (is_packed && !has_equal_groups(scan.cells)) ||
      (hints_.is_fixed && scan.shape != hints_.flat_shape)) {
    return false;
  }
  const bool is_grid = !scan.row_ends.empty() && scan.get_row(0).back().gap.ends_line;
  if (is_grid && hints_.grid_shape && scan.shape != hints_.grid_shape) return false;
  return try_grid(*scan.shape, tiles_, board_);
}

/// "413" is three packed tiles on a small board, and one tile on a large one.
bool BoardParser::parse_in_either_syntax(TextSource& text, Cursor cursor,
                                         std::uint32_t min_blank_offset) {
  const auto parse_as = [&](bool is_packed) {
    return parse_in_syntax(text, cursor, min_blank_offset, is_packed);
  };
  Tokenizer tokenizer(text, min_blank_offset);
  Cursor end = cursor;
  tokenizer.advance(end);
  tokenizer.skip_token(end);
  const std::size_t length = end.offset - cursor.offset;
  const Gap gap = length == 2 ? tokenizer.read_gap(end, false) : Gap{};
  if (length <= 2 && !gap.ends_line && !gap.has_slash && !gap.has_bracket) return parse_as(false);
  const std::string_view token = text.get_text(cursor.offset, cursor.offset + length);
  const int first_tile = parse_single_tile(token, blank_);
  if (first_tile == kNoTile) return parse_as(true);
  if (!std::ranges::all_of(token, is_digit)) {
    return parse_as(false) || parse_as(true) || parse_as(false);
  }

  const bool is_packed_first = !has_long_row(Tokenizer(text, min_blank_offset), cursor);
  if (is_packed_first && parse_as(true)) return true;
  if (parse_as(false)) return true;
  // Both fail, or packed tiles remain to be tried. The last attempt is the one that is diagnosed.
  const std::size_t count = tiles_.size();
  const bool is_numeric =
      count > Shape::kMaxCells || (count >= 4 && std::cmp_less_equal(first_tile, count));
  return parse_as(true) || (is_numeric && parse_as(false));
}

std::size_t BoardParser::count_distinct_tiles() const {
  std::vector<int> tiles = tiles_;
  std::erase_if(tiles, [this](int tile) { return tile < 0 || tile > std::ssize(tiles_); });
  std::ranges::sort(tiles);
  return std::ranges::unique(tiles).begin() - tiles.begin();
}

// On one line most cells must be tiles. On several, where a comment could pass for one more row,
// all but one must be different tiles.
bool BoardParser::is_well_formed(const TextSource& text) const {
  if (!get_scan().shape) return false;
  if (spans_lines(text)) return count_distinct_tiles() + 1 >= tiles_.size();
  const auto is_tile = [this](int tile) { return tile >= 0 && tile <= std::ssize(tiles_); };
  return 2 * std::ranges::count_if(tiles_, is_tile) > std::ssize(tiles_);
}

bool BoardParser::has_hash_blank(TextSource& text, Cursor cursor, const BoardHints& hints) {
  const bool is_valid = parse_prefix(text, cursor, hints);
  return hash_blank_.value_or(kNoHashBlank) < get_last_cell().end &&
         (is_valid || is_well_formed(text));
}

// Each "#" that could be the blank is tried as that first, and then as a comment.
bool BoardParser::parse_prefix(TextSource& text, Cursor cursor, const BoardHints& hints) {
  constexpr int kMaxAttempts = 8;  // Keeps the time linear where every row has a comment.
  hints_ = hints;
  if (text[cursor.offset] == '#') return parse_in_either_syntax(text, cursor, cursor.offset);
  std::optional<std::uint32_t> best_failure;
  bool needs_blank = false;  // Or the rows above a damaged one could pass for a smaller board.
  std::uint32_t min_blank_offset = cursor.offset;
  for (int attempt = 1;; ++attempt) {
    const bool is_valid = parse_in_either_syntax(text, cursor, min_blank_offset);
    const bool is_blank = hash_blank_.value_or(kNoHashBlank) < get_last_cell().end;
    if (is_valid && (is_blank || !hash_blank_) &&
        (!needs_blank || std::ranges::contains(tiles_, 0))) {
      return true;
    }
    if (!hash_blank_) break;
    if (is_blank && !needs_blank) {
      needs_blank = is_well_formed(text);
      if (needs_blank || (!best_failure && !std::ranges::contains(tiles_, kNoTile))) {
        best_failure = min_blank_offset;
      }
    }
    min_blank_offset = attempt < kMaxAttempts ? *hash_blank_ + 1 : kNoHashBlank;
  }
  return best_failure && parse_in_either_syntax(text, cursor, *best_failure);
}

bool BoardParser::is_board_at_hash(TextSource& text, Cursor cursor, const BoardHints& hints) {
  // No comment begins directly after an opening bracket or a quote.
  if (cursor.offset > 0 && std::string_view("([{\"'").contains(text[cursor.offset - 1])) {
    return true;
  }
  if (!has_hash_blank(text, cursor, hints) || tiles_.front() != 0) return false;
  if (spans_lines(text) && !get_scan().is_packed && std::ranges::contains(tiles_, kNoTile)) {
    return false;
  }
  // A board that is commented out has one cell too many, so check what follows on the line.
  const Shape shape = *get_scan().shape;
  const bool has_one_blank = std::ranges::count(tiles_, 0) == 1;
  const auto ends_query = [&](bool allows_tile) {
    if (get_last_cell().gap.ends_line) return true;
    const Cursor next = get_last_cell().next;
    Cursor end = next;
    Tokenizer(text).skip_token(end);
    const int tile = parse_single_tile(text.get_text(next.offset, end.offset), blank_);
    const bool is_rest = tile == kNoTile || tile > shape.cells();
    return is_rest ? hints.has_tail : allows_tile && tile > 0 && tile < shape.cells();
  };
  if (ends_query(has_one_blank)) return true;
  parse_prefix(text, get_last_cell().next, {.flat_shape = shape});
  return is_well_formed(text) && ends_query(false);
}

bool BoardParser::skip_to_board(TextSource& text, Cursor& cursor, const BoardHints& hints) {
  Tokenizer tokenizer(text);
  for (;;) {
    switch (tokenizer.advance(cursor)) {
      case Tokenizer::Stop::token: return true;
      case Tokenizer::Stop::end: return false;
      case Tokenizer::Stop::rule: break;
      case Tokenizer::Stop::comment:
        if (is_board_at_hash(text, cursor, hints)) return true;
        tokenizer.skip_line(cursor);
    }
  }
}

bool BoardParser::spans_lines(const TextSource& text) const {
  return count_line_ends(text.get_text(get_scan().cells.front().begin, get_last_cell().begin)) > 0;
}

InputError BoardParser::diagnose(const TextSource& text) const {
  return diagnose_board(text.get_text(), get_scan(), hints_);
}

std::optional<InputError> BoardParser::diagnose_as_one_board(TextSource& text, Cursor cursor,
                                                             BoardHints hints) {
  parse_prefix(text, cursor, hints);
  const std::size_t prefix_count = tiles_.size();
  hints.takes_all = true;
  if (parse_prefix(text, cursor, hints)) return std::nullopt;
  // Half a board more is a second board, unless its tiles are new or it completes a square.
  const bool is_square = get_scan().row_ends.empty() && get_scan().shape;
  if (2 * tiles_.size() >= 3 * prefix_count && 4 * count_distinct_tiles() <= 3 * tiles_.size() &&
      !is_square) {
    return std::nullopt;
  }
  return diagnose(text);
}

Grid BoardParser::parse(std::string_view text, std::optional<Shape> shape) try {
  require_query_length(text);
  TextSource source(text);
  BoardHints hints{.flat_shape = shape, .is_fixed = shape.has_value(), .takes_all = true};
  Cursor cursor;
  if (!skip_to_board(source, cursor, hints)) {
    throw InputError("there is no board in " + quote(text));
  }
  if (parse_prefix(source, cursor, hints)) {
    if (get_last_cell().next.depth > 0) throw make_unclosed_bracket_error();
    return board_;
  }
  const InputError error = diagnose(source);
  hints.takes_all = false;
  for (int count = 0; count < 2; ++count) {
    if (!skip_to_board(source, cursor, hints) || !parse_prefix(source, cursor, hints)) {
      throw InputError(error);
    }
    cursor = get_last_cell().next;
  }
  throw InputError("there are two boards in " + quote(text) + "; expected one");
} catch (const InputError& error) {
  throw InputError(error.cause(), error.remedy());  // A line within the string would mislead.
}

void require_query_length(std::string_view text) {
  if (text.size() > kMaxQueryText) throw InputError("the text is longer than the limit of 16 MiB");
}

Grid Grid::parse(std::string_view text, std::optional<Shape> shape) {
  return BoardParser().parse(text, shape);
}

Board Board::parse(std::string_view text, std::optional<Shape> shape) {
  return Grid::parse(text, shape).board();
}

Goal Goal::parse(std::string_view text, std::optional<Shape> shape) {
  if (!is_name(text)) return Grid::parse(text, shape);
  return parse_name<Name>(text, kNames, "goal name or board");
}

Grid parse_grid(std::string_view text, const ReadOptions& options) {
  require_valid_blank(options.blank);
  return BoardParser(options.blank).parse(text, options.size);
}

std::optional<int> parse_tile(std::string_view text) {
  const int tile = parse_single_tile(text, "");
  return tile == kNoTile ? std::nullopt : std::optional(tile);
}

std::string_view without_separators(std::string_view text) { return trim_separators(text); }

}  // namespace tilebase
