#include "notation/board_scanner.hpp"

#include <cmath>
#include <utility>

namespace tilebase {
namespace {

constexpr int kMaxCells = Shape::kMaxSide * Shape::kMaxSide;

bool is_within_one(std::size_t left, std::size_t right) {
  return left <= right + 1 && right <= left + 1;
}

}  // namespace

const ScannedBoard& BoardScanner::scan(TextSource& text, Tokenizer& tokenizer, Cursor cursor,
                                       bool is_packed, const BoardHints& hints) {
  text_ = &text;
  tokenizer_ = &tokenizer;
  hints_ = hints;
  cursor_ = cursor;
  initial_depth_ = cursor.depth;
  count_ = defect_count_ = group_length_ = max_tile_ = 0;
  skips_rules_ = hints.takes_all || hints.ignores_line_ends;
  is_exhausted_ = false;
  is_seen_.assign(2 * Shape::kMaxCells, 0);
  board_.cells.clear();
  board_.row_ends.clear();
  board_.shape.reset();
  board_.is_packed = is_packed;
  board_.is_unclosed = board_.is_ambiguous = board_.reached_end = false;

  // The first row, or a flat list up to where the tiles start to repeat.
  const std::size_t max_count =
      hints.ignores_line_ends && hints.flat_shape ? hints.flat_shape->cells() : SIZE_MAX;
  while (fetch_cell(count_)) {
    take_cell();
    if (ends_row(get_last()) || count_ == max_count) break;
    if (defect_count_ > 1 && !hints.takes_all) break;
  }
  ends_row(get_last()) && has_next_row(count_) ? scan_rows() : scan_flat_list();
  board_.is_unclosed |= std::ranges::any_of(
      board_.cells, [](const ScannedCell& cell) -> bool { return cell.gap.is_unclosed; });
  return board_;
}

bool BoardScanner::fetch_cell(std::size_t index) {
  while (index >= board_.cells.size() && !is_exhausted_) {
    is_exhausted_ = board_.cells.size() > kMaxCells + Shape::kMaxSide || !read_token();
  }
  return index < board_.cells.size();
}

/// The most common tokens, several at a time: a number, one separator, and then a digit.
bool BoardScanner::read_plain_numbers() {
  constexpr std::size_t kMaxLookahead = 64;
  const std::string_view text = text_->get_text(0, cursor_.offset + kMaxLookahead);
  const std::size_t initial_count = board_.cells.size();
  for (std::uint32_t begin = cursor_.offset; begin + 3 < text.size();) {
    std::uint32_t end = begin;
    unsigned tile = 0;
    while (end + 3 < text.size() && is_digit(text[end])) tile = 10 * tile + (text[end++] - '0');
    const char separator = text[end];
    const std::uint32_t next = end + (text[end + 1] == ' ' ? 2 : 1);
    if (end == begin || end - begin > kMaxTileDigits || !is_digit(text[next]) ||
        (separator != ' ' && separator != ',' && separator != '/')) {
      break;
    }
    board_.cells.emplace_back(tile, begin, end, std::exchange(cursor_.empty_count, 0), true,
                              Gap{.has_delimiter = separator == ',', .has_slash = separator == '/'},
                              Cursor{next, cursor_.depth, 0, false});
    if (tile == 0) tokenizer_->disallow_hash_blank();
    cursor_.offset = begin = next;
    cursor_.is_line_start = false;
  }
  return board_.cells.size() > initial_count;
}

bool BoardScanner::read_token() {
  if (!board_.is_packed && read_plain_numbers()) return true;
  using enum Tokenizer::Stop;
  bool has_comment_line = false;
  for (Tokenizer::Stop stop{}; (stop = tokenizer_->advance(cursor_)) != token;) {
    has_comment_line |= stop == comment && !board_.cells.empty() &&
                        cursor_.offset > board_.cells.back().next.offset;
    if (stop == comment) tokenizer_->skip_line(cursor_);
    // A rule ends the board, unless one has also followed its first row.
    if (stop == rule && board_.row_ends.empty() && !has_comment_line) skips_rules_ = true;
    board_.reached_end = stop == end;
    if (stop == end || (stop == rule && !skips_rules_)) return false;
  }
  ScannedCell cell{.begin = cursor_.offset, .empty_count = cursor_.empty_count};
  tokenizer_->skip_token(cursor_);
  cell.end = cursor_.offset;
  if (board_.is_packed) {
    append_packed_cells(cell, text_->get_text(cell.begin, cell.end));
  } else {
    cell.tile = parse_single_tile(text_->get_text(cell.begin, cell.end), blank_);
    if (cell.tile == 0) tokenizer_->disallow_hash_blank();
    board_.cells.push_back(cell);
  }
  const Gap gap = tokenizer_->read_gap(cursor_, !board_.is_packed && cell.tile != kNoTile);
  // Two commas in a row always enclose a cell. Two tabs may be padding.
  const bool has_empty_cells =
      !board_.is_packed && !gap.is_tab_run && !gap.has_slash && !gap.has_bracket && !gap.wraps;
  for (; has_empty_cells && cursor_.empty_count > 0; --cursor_.empty_count) {
    board_.cells.back().gap.has_delimiter = true;
    board_.cells.back().next = cursor_;
    board_.cells.push_back({.tile = 0, .begin = cell.end, .end = cell.end});
  }
  board_.cells.back().gap = gap;
  board_.cells.back().next = cursor_;
  return true;
}

void BoardScanner::append_packed_cells(ScannedCell cell, std::string_view token) {
  const std::size_t first = board_.cells.size();
  cell.ends_token = false;
  // Room for a start and a goal that have lost their separator.
  while (!token.empty() && board_.cells.size() - first <= 2 * Shape::kMaxCells) {
    cell.tile = pop_packed_tile(token, blank_);
    if (cell.tile == 0) tokenizer_->disallow_hash_blank();
    board_.cells.push_back(cell);
    if (cell.tile == kNoTile && board_.cells.size() == first + 1 && first > 0 &&
        !is_within_one(token.size() + 1, group_length_)) {
      break;  // A word.
    }
  }
  board_.cells.back().ends_token = true;
  if (first == 0) group_length_ = board_.cells.size();
}

void BoardScanner::take_cell() {
  const int tile = board_.cells[count_++].tile;
  defect_count_ += is_new(tile) ? 0 : 1;
  max_tile_ = std::max(max_tile_, tile);
  if (tile == kNoTile || tile > kMaxCells) return;
  if (tile >= std::ssize(is_seen_)) is_seen_.resize(2 * tile);
  is_seen_[tile] = 1;
}

bool BoardScanner::ends_row(const ScannedCell& cell) const {
  if (hints_.ignores_line_ends) return false;
  return cell.gap.has_slash || cell.gap.has_bracket || cell.gap.ends_line;
}

bool BoardScanner::is_new(int tile) const {
  return tile != kNoTile && (tile >= std::ssize(is_seen_) || is_seen_[tile] == 0);
}

/// The blank may be written as the number of cells.
bool BoardScanner::is_permutation() const {
  return defect_count_ == 0 && std::cmp_equal(max_tile_ + (has_blank() ? 1 : 0), count_);
}

/// A square counts if it has at most two tiles too few. Nothing past the size limit.
std::optional<Shape> BoardScanner::get_flat_shape() const {
  if (hints_.flat_shape) return hints_.flat_shape;
  const auto tile_count = static_cast<int>(hints_.takes_all ? count_ : count_ - defect_count_);
  const auto side = static_cast<int>(std::lround(std::sqrt(tile_count)));
  if (side > Shape::kMaxSide) return std::nullopt;
  return side > 3 && tile_count + 2 >= side * side ? Shape{side, side} : Shape{};
}

BoardScanner::Lookahead BoardScanner::peek_row(std::size_t max_count) {
  // On the same line, a 0 may be the value that follows a board.
  const bool counts_blank = get_last().gap.ends_line;
  Lookahead row;
  while (row.cell_count < max_count && fetch_cell(count_ + row.cell_count)) {
    const ScannedCell& cell = board_.cells[count_ + row.cell_count++];
    row.new_count += is_new(cell.tile) && (cell.tile != 0 || counts_blank) ? 1 : 0;
    if (ends_row(cell)) break;
  }
  return row;
}

bool BoardScanner::has_next_row(std::size_t width) {
  const Gap gap = get_last().gap;
  if (hints_.takes_all) return fetch_cell(count_);
  const bool is_bad_row = 2 * defect_count_ >= std::min(count_, 4UZ);
  const bool is_flat_list =
      hints_.flat_shape && std::cmp_greater_equal(count_, hints_.flat_shape->cells());
  if (gap.closes_parent || (board_.row_ends.empty() && (is_bad_row || is_flat_list))) return false;
  if (gap.ends_line) return has_row_on_next_line(width);
  const ScannedCell first_break = get_first_break();
  if (first_break.gap.has_slash && !gap.has_slash) return false;
  const auto [cell_count, new_count] = peek_row(std::max(width, 2UZ));
  if (!gap.has_slash) {
    return cell_count + 1 >= std::max(width, has_blank() ? 3UZ : 2UZ) &&
           2 * new_count >= cell_count;
  }
  if (!is_permutation()) return board_.cells[count_].tile != kNoTile || new_count > 0;
  // A final slash has a space after it that the others lack, and the move D would pass for tile 13.
  const bool is_final = board_.is_packed && get_last().next.offset - get_last().end >
                                                first_break.next.offset - first_break.end;
  return !is_final && 2 * new_count >= cell_count;
}

bool BoardScanner::has_row_on_next_line(std::size_t width) {
  const std::size_t row_count = board_.row_ends.size() + 1;
  if (!get_first_break().gap.ends_line && get_last().next.depth == 0) return false;
  const std::optional<Shape> grid = hints_.grid_shape;
  if (grid && std::cmp_equal(width, grid->cols())) {
    return std::cmp_less(row_count, grid->rows()) && fetch_cell(count_);
  }
  if (row_count == 1 && hints_.stops_early && has_blank() && is_permutation() &&
      std::cmp_equal(count_, get_flat_shape().value_or(Shape{}).cells())) {
    return false;
  }
  const auto [cell_count, new_count] = peek_row(width + 2);
  if (cell_count == 0) return false;
  if (row_count == 1) {
    // A row of one cell needs an implicit blank, which only one row can have.
    return std::min(cell_count, width) + (has_blank() ? 0 : 1) >= 2 &&
           std::max(cell_count, width) >= 2 &&
           is_within_one(hints_.has_tail ? std::min(cell_count, width) : cell_count, width) &&
           2 * new_count >= std::min(cell_count, width + 1);
  }
  // Without a row that has become a word, the rows above it could pass for a smaller board.
  const bool is_word = board_.cells[count_].tile == kNoTile && !hints_.has_tail;
  return is_word || 2 * new_count >= std::min(cell_count, width);
}

/// Whether the board ends after a row of `width` cells that no row break follows.
bool BoardScanner::ends_within_row(std::size_t width) {
  const bool has_slashes = get_first_break().gap.has_slash;
  if (hints_.takes_all || !get_last().ends_token || !(has_slashes || hints_.has_tail)) return false;
  if (board_.is_packed) return true;  // The move D would pass for tile 13.
  const std::size_t new_count = peek_row(width).new_count;
  if (!has_blank() && !is_permutation()) return new_count == 0;  // `width` may lack the blank.
  return new_count < 2 || 2 * new_count < width;
}

void BoardScanner::scan_rows() {
  std::size_t width = count_;
  do {
    const std::size_t row_begin = count_;
    board_.row_ends.push_back(row_begin);
    while (fetch_cell(count_)) {
      take_cell();
      if (ends_row(get_last()) || (count_ - row_begin == width && ends_within_row(width))) break;
    }
    if (board_.row_ends.size() == 1 && count_ - row_begin == width + 1 && !has_blank()) ++width;
  } while (ends_row(get_last()) && has_next_row(width));
  board_.row_ends.push_back(count_);
  board_.cells.resize(count_);
  infer_shape_from_rows();
}

void BoardScanner::infer_shape_from_rows() {
  const std::size_t row_count = board_.row_ends.size();
  // Rows in brackets are siblings, and their parent must close.
  const ScannedCell& first_break = get_first_break();
  const int depth = initial_depth_;
  board_.is_unclosed = first_break.gap.has_bracket &&
                       ((!first_break.gap.ends_line && first_break.next.depth != depth) ||
                        (depth >= 2 && !get_last().gap.closes_parent && !hints_.takes_all));
  const std::size_t width = (count_ + 1) / row_count;
  for (std::size_t row = 0; row < row_count; ++row) {
    const std::span<const ScannedCell> cells = board_.get_row(row);
    if (cells.size() == width) continue;
    const std::span<const ScannedCell> full_row = board_.get_row(row == 0 ? 1 : 0);
    if (has_blank() || board_.is_packed || cells.size() + 1 != width || full_row.size() != width) {
      return;
    }
    const std::optional<std::size_t> index =
        find_implicit_blank(text_->get_text(), cells, full_row);
    if (!index) return;
    insert_blank(board_.row_ends[row] - cells.size() + *index);
    for (std::size_t& end : std::span(board_.row_ends).subspan(row)) ++end;
  }
  if (Shape::exists(static_cast<int>(row_count), static_cast<int>(width))) {
    board_.shape = Shape(static_cast<int>(row_count), static_cast<int>(width));
  }
}

void BoardScanner::scan_flat_list() {
  const std::optional<Shape> shape = get_flat_shape();
  const std::size_t cell_count = shape ? shape->cells() : count_;
  if (shape && split_wrapped_list(*shape)) return;
  while (count_ < cell_count && !ends_row(get_last()) && fetch_cell(count_)) take_cell();
  // A value may follow a board, but not the further tiles of a larger board.
  bool overflows = board_.is_packed ? !board_.cells[std::min(count_, cell_count) - 1].ends_token
                                    : count_ - defect_count_ > cell_count + 1;
  overflows |= hints_.takes_all && count_ > cell_count;
  while (!get_last().ends_token) take_cell();
  const std::span<const ScannedCell> tiles = std::span(board_.cells).first(count_);
  const auto is_blank = [](const ScannedCell& cell) { return cell.tile == 0; };
  const bool lacks_last_cell =
      count_ + 1 == cell_count ||
      (count_ >= cell_count && !hints_.takes_all && tiles[cell_count - 1].tile != 0 &&
       std::cmp_not_equal(tiles[cell_count - 1].tile, cell_count));
  std::optional<std::size_t> blank_index;
  if (lacks_last_cell && !board_.is_packed &&
      std::ranges::none_of(tiles.first(cell_count - 1), is_blank)) {
    blank_index = find_implicit_blank(text_->get_text(), tiles.first(cell_count - 1), {});
  }
  if (!overflows) count_ = std::min(count_, cell_count - (blank_index ? 1 : 0));
  board_.cells.resize(count_);
  if (blank_index && !overflows) insert_blank(*blank_index);
  if (count_ == cell_count && !overflows) board_.shape = shape;
}

/// The lines of a list that is wrapped evenly are its rows, unless they contradict a square.
bool BoardScanner::split_wrapped_list(Shape flat_shape) {
  const std::span<const ScannedCell> cells = std::span(board_.cells).first(count_);
  const auto wraps = [](const ScannedCell& cell) -> bool { return cell.gap.wraps; };
  const std::size_t width = std::ranges::find_if(cells, wraps) - cells.begin() + 1;
  if (width >= count_ || count_ % width != 0 || defect_count_ > 1 ||
      !Shape::exists(static_cast<int>(count_ / width), static_cast<int>(width))) {
    return false;
  }
  for (std::size_t index = 0; index + 1 < count_; ++index) {
    if (wraps(cells[index]) != ((index + 1) % width == 0)) return false;
  }
  const Shape shape(static_cast<int>(count_ / width), static_cast<int>(width));
  board_.is_ambiguous = flat_shape.rows() == flat_shape.cols() &&
                        flat_shape.cells() == shape.cells() && flat_shape != shape;
  if (board_.is_ambiguous && hints_.flat_shape) return board_.is_ambiguous = false;
  board_.cells.resize(count_);
  board_.shape = shape;
  return true;
}

void BoardScanner::insert_blank(std::size_t index) {
  // A copy of its neighbor, so that the last cell still has the board's end.
  ScannedCell blank = board_.cells[std::min(index, count_ - 1)];
  blank.tile = 0;
  if (index == count_ && blank.next.empty_count > 0) --blank.next.empty_count;
  board_.cells.insert(board_.cells.begin() + index, blank);
  ++count_;
  is_seen_[0] = 1;
}

}  // namespace tilebase
