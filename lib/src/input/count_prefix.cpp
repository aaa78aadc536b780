#include "input/count_prefix.hpp"

#include <charconv>
#include <set>
#include <utility>

namespace tilebase {
namespace {

class PrefixReader {
 public:
  PrefixReader(InputBuffer& input, QuerySyntax& syntax, const ReadOptions& options)
      : input_(input), syntax_(syntax), options_(options), parser_(options) {}

  std::optional<CountPrefix> read(Cursor& cursor) {
    const Number number = read_number(cursor);
    if (number.digits.empty() || cursor.depth > 0 || number.gap.has_slash ||
        (number.gap.has_bracket && number.gap.ends_line) || is_damaged_board(number) ||
        precedes_hash_blank(cursor, number)) {
      return std::nullopt;
    }
    CountPrefix prefix{.line = input_.get_line_number(cursor.offset),
                       .shares_line = !number.gap.ends_line};
    if (prefix.shares_line ? read_size_line(cursor, number) || !starts_queries(cursor, number)
                           : is_top_row(cursor, number)) {
      return std::nullopt;
    }
    if (!number.value) {
      throw InputError(quote(number.digits) + " is neither a board nor a valid count", {},
                       {.line = prefix.line});
    }
    prefix.count = *number.value;
    cursor = number.next;
    if (!options_.rest) syntax_ = make_counted_syntax(number, prefix);
    return prefix;
  }

 private:
  struct Number {
    std::string digits;  // Empty for any other token.
    std::optional<std::uint64_t> value;
    Gap gap;
    Cursor next;
  };

  Number read_number(Cursor cursor) {
    Tokenizer tokenizer(input_);
    Number number{.next = cursor};
    tokenizer.skip_token(number.next);
    const std::string_view token = input_.get_text(cursor.offset, number.next.offset);
    if (std::ranges::all_of(token, is_digit) && (token[0] != '0' || token.size() == 1)) {
      number.digits = token;
    }
    std::uint64_t value = 0;
    if (std::from_chars(token.data(), token.data() + token.size(), value).ec == std::errc{}) {
      number.value = value;
    }
    number.gap = tokenizer.read_gap(number.next, false);
    return number;
  }

  BoardParser& get_boards() { return parser_.get_board_parser(); }
  [[nodiscard]] std::size_t get_cell_count() const {
    return syntax_.hints.flat_shape.value_or(Shape{}).cells();
  }

  bool has_query(Cursor cursor, const QuerySyntax& syntax) {
    return get_boards().skip_to_board(input_, cursor, syntax.hints) &&
           parser_.parse_boards(input_, cursor, syntax).has_value();
  }

  /// The length of the line below `number` without its outer separators, or 0 if it has more than
  /// two tokens.
  std::size_t get_short_line_length(const Number& number) {
    Cursor cursor = number.next;
    Tokenizer tokenizer(input_);
    if (!get_boards().skip_to_board(input_, cursor, syntax_.hints)) return 0;
    const std::size_t begin = cursor.offset;
    for (int count = 0; count < 2; ++count) {
      tokenizer.skip_token(cursor);
      const std::size_t length = cursor.offset - begin;
      if (tokenizer.read_gap(cursor, false).ends_line) return length;
    }
    return 0;
  }

  bool precedes_hash_blank(Cursor cursor, const Number& number) {
    const std::size_t next = number.next.offset;
    return input_[is_line_end(input_[next]) ? input_.skip_line_end(next) : next] == '#' &&
           get_boards().has_hash_blank(input_, cursor, syntax_.hints);
  }

  /// Whether the digits are packed tiles with at most one typo. Below 3x3 a count may look like
  /// that, so the next line must be packed tiles too.
  bool is_damaged_board(const Number& number) {
    const std::size_t cell_count = std::min<std::size_t>(get_cell_count(), Shape{}.cells());
    const std::size_t distinct_count = std::set(number.digits.begin(), number.digits.end()).size();
    if (number.digits.size() + 1 < cell_count || distinct_count < std::max(cell_count - 2, 3UZ)) {
      return false;
    }
    if (distinct_count >= std::min<std::size_t>(cell_count, Shape{}.cells() - 2)) return true;
    return !number.gap.ends_line || get_short_line_length(number) == cell_count;
  }

  /// Whether a number that is alone on its line is the top row of a grid, valid or not.
  bool is_top_row(Cursor cursor, const Number& number) {
    if (options_.rest) return false;

    const std::size_t length = get_short_line_length(number);
    if (length == 0 || length > Shape::kMaxCells / 2) return false;
    if (get_boards().parse_prefix(input_, cursor, syntax_.hints) ||
        (get_boards().spans_lines(input_) && get_boards().is_well_formed(input_))) {
      return true;
    }
    CountPrefix unused;
    return number.digits.size() >= 2 &&
           !has_query(number.next, make_counted_syntax(number, unused));
  }

  /// Whether a number that shares its line makes sense as a count, and not as a tile.
  bool starts_queries(Cursor cursor, const Number& number) {
    if (options_.rest || input_[cursor.offset + number.digits.size()] != ' ' ||
        number.gap.has_delimiter || number.value == 0 || has_query(cursor, syntax_)) {
      return false;
    }
    CountPrefix unused{.shares_line = true};
    const QuerySyntax counted = make_counted_syntax(number, unused);
    if (has_query(number.next, counted)) {
      // A damaged line must not pair up with the next, or take tiles from it.
      const ScannedBoard& scan = get_boards().get_scan();
      const auto is_on_line = [&] {
        return count_line_ends(input_.get_text(cursor.offset, scan.cells.back().begin)) == 0;
      };
      if (is_on_line()) return true;
      if (!scan.is_packed && number.value <= std::max(get_cell_count(), scan.cells.size())) {
        return false;
      }
      return get_boards().parse_prefix(input_, number.next, counted.hints) && is_on_line();
    }
    // Both fail. On a line that is too long for a pair, the error belongs to the counted query.
    BoardHints hints{.flat_shape =
                         Shape(2, 3 * std::min<int>(get_cell_count(), Shape::kMaxCells) / 2)};
    get_boards().parse_prefix(input_, number.next, hints);
    const std::span<const ScannedCell> cells = get_boards().get_scan().cells;
    return get_boards().get_scan().shape == hints.flat_shape &&
           get_boards().get_scan().row_ends.empty() &&
           std::cmp_less_equal(std::ranges::max(cells, {}, &ScannedCell::tile).tile,
                               get_cell_count());
  }

  /// Takes a line of rows and columns above a board of that size.
  bool read_size_line(Cursor& cursor, const Number& rows) {
    const Number cols = read_number(rows.next);
    const auto is_side = [](const Number& number) {
      return !number.digits.empty() && number.value >= 2 && number.value <= Shape::kMaxSide;
    };
    if (!is_side(rows) || !is_side(cols) || !cols.gap.ends_line || options_.rest ||
        precedes_hash_blank(cursor, cols)) {
      return false;
    }
    // It may also be the top row of a grid with two columns.
    const Shape shape(static_cast<int>(*rows.value), static_cast<int>(*cols.value));
    if (shape.cols() != 2 && has_query(cursor, syntax_)) return false;
    QuerySyntax sized = syntax_;
    sized.hints.grid_shape = shape;
    if (!sized.hints.is_fixed) sized.hints.flat_shape = shape;
    sized.hints.is_fixed = true;
    Cursor board = cols.next;
    if (!get_boards().skip_to_board(input_, board, sized.hints)) return false;
    if (!get_boards().parse_prefix(input_, board, sized.hints) &&
        (shape.cols() == 2 || get_boards().get_scan().shape != shape ||
         !get_boards().is_well_formed(input_))) {
      return false;
    }
    syntax_ = sized;
    cursor = board;
    return true;
  }

  /// After a count the first board sets the size of all flat ones. If it is the only board and the
  /// number is its side, the count is 1.
  QuerySyntax make_counted_syntax(const Number& number, CountPrefix& prefix) {
    QuerySyntax syntax = syntax_;
    syntax.is_counted = syntax.hints.has_tail = true;
    syntax.pairing = options_.goal ? Pairing::starts : Pairing::across_lines;
    Cursor cursor = number.next;
    if (prefix.count == 0 && number.value == 0) return syntax;
    if (!get_boards().skip_to_board(input_, cursor, syntax.hints)) return syntax;
    const bool is_side = !prefix.shares_line && !options_.pairs && number.value >= 2 &&
                         number.value <= Shape::kMaxSide;
    const int side = is_side ? static_cast<int>(*number.value) : 0;
    const Shape shape = detect_shape(cursor, syntax.hints, side);
    syntax.hints.flat_shape = syntax.hints.grid_shape = shape;
    prefix.may_be_side = shape.rows() == side && shape.cols() == side;
    if (!prefix.may_be_side || options_.goal) return syntax;
    QuerySyntax single = syntax;
    single.pairing = Pairing::starts;
    const QueryParser::Result query = parser_.parse_boards(input_, cursor, single);
    // A 3 above one line is more likely a judge file that was cut after its first start.
    if (query && is_last_board(query->end) && (side != 3 || query->start_spans_lines)) {
      return single;
    }
    prefix.may_be_side = false;
    return syntax;
  }

  bool is_last_board(Cursor end) { return !get_boards().skip_to_board(input_, end, syntax_.hints); }

  /// `side` is 0 if the number above cannot be one.
  Shape detect_shape(Cursor cursor, BoardHints hints, int side) {
    if (hints.is_fixed) return *hints.flat_shape;
    BoardParser& boards = get_boards();
    // A 3x3 with its blank is complete, so that a program can wait for the answer.
    hints.stops_early = side != Shape{}.cells();
    BoardHints grid_hints = hints;
    grid_hints.grid_shape = Shape{};
    const auto is_blank = [](const ScannedCell& cell) { return cell.tile == 0; };
    if ((boards.parse_prefix(input_, cursor, grid_hints) &&
         std::ranges::any_of(boards.get_scan().cells, is_blank)) ||
        boards.parse_prefix(input_, cursor, hints)) {
      return boards.get_board().shape();
    }
    if (side == 0) return {};
    // A damaged grid keeps the size that its side and its first row agree on.
    const ScannedBoard& scan = boards.get_scan();
    const Shape square(side, side);
    if (!scan.row_ends.empty() && std::cmp_equal(scan.row_ends.front(), side)) return square;
    const bool is_flat_square =
        boards.parse_prefix(input_, cursor, {.flat_shape = square, .ignores_line_ends = true}) &&
        is_last_board(boards.get_last_cell().next);
    return is_flat_square ? square : Shape{};
  }

  InputBuffer& input_;
  QuerySyntax& syntax_;
  const ReadOptions& options_;
  QueryParser parser_;
};

}  // namespace

std::optional<CountPrefix> read_count_prefix(InputBuffer& input, Cursor& cursor,
                                             QuerySyntax& syntax, const ReadOptions& options) {
  return PrefixReader(input, syntax, options).read(cursor);
}

}  // namespace tilebase
