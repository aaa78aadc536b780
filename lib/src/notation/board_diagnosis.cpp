// Explains why scanned cells are no board. It looks at all of them, and names the likeliest cause.
#include <map>

#include "domain/limits.hpp"
#include "domain/tiles.hpp"
#include "notation/board_parser.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

class BoardDiagnosis {
 public:
  BoardDiagnosis(std::string_view text, const ScannedBoard& board, const BoardHints& hints)
      : text_(text), board_(board), hints_(hints) {
    for (const ScannedCell& cell : board.cells) tiles_.push_back(cell.tile);
  }

  [[nodiscard]] InputError make_error() const {
    if (std::optional<InputError> error = find_spreadsheet_damage()) return *error;
    const auto unknown = std::ranges::find(tiles_, kNoTile);
    if (unknown != tiles_.end()) return make_token_error(unknown - tiles_.begin());
    if (board_.is_unclosed || (board_.reached_end && board_.cells.back().next.depth > 0)) {
      const auto is_in_list = [](const ScannedCell& cell) { return cell.next.depth > 0; };
      const auto first =
          std::ranges::find_if(board_.cells.begin(), board_.cells.end() - 1, is_in_list);
      return make_unclosed_bracket_error(get_line(first - board_.cells.begin()));
    }
    if (!board_.shape) return board_.row_ends.empty() ? make_length_error() : make_row_error();
    const Shape shape = *board_.shape;
    if (board_.is_ambiguous) {
      return make_error_at(
          0,
          format_text("these {} tiles could be a square, or {} as their lines show", tiles_.size(),
                      shape.to_string()),
          "give " + OptionRef{OptionRef::Name::size});
    }
    if (Grid grid; !try_grid(shape, tiles_, grid)) {
      return make_error_at(board_.row_ends.empty() ? 0 : find_first_bad_tile(),
                           describe_invalid_tiles(shape, tiles_));
    }
    const std::optional<Shape> expected = hints_.is_fixed ? hints_.flat_shape : hints_.grid_shape;
    if (expected.value_or(shape) != shape) {
      return make_error_at(0, make_unexpected_shape_error(shape, *expected).cause());
    }
    return make_error_at(0, "the groups of packed tiles differ in length",
                         "write one group, or single tiles");
  }

 private:
  [[nodiscard]] std::uint64_t get_line(std::size_t cell) const {
    return 1 + count_line_ends(text_.substr(0, board_.cells[cell].begin));
  }

  [[nodiscard]] std::string_view get_token(std::size_t cell) const {
    return text_.substr(board_.cells[cell].begin,
                        board_.cells[cell].end - board_.cells[cell].begin);
  }

  [[nodiscard]] InputError make_error_at(std::size_t cell, const std::string& cause,
                                         const MessageTemplate& remedy = {}) const {
    return InputError(cause, remedy, {.line = get_line(cell)});
  }

  /// A spreadsheet takes packed tiles for a number.
  [[nodiscard]] std::optional<InputError> find_spreadsheet_damage() const {
    const std::string_view token = get_token(0);
    const std::size_t cell_count = hints_.flat_shape.value_or(Shape{}).cells();
    const std::string_view tiles = std::string_view("123456789").substr(0, cell_count - 1);
    if (cell_count >= 6 && cell_count <= 10 && std::ranges::is_permutation(token, tiles)) {
      return make_error_at(0, "the blank is missing, as when a spreadsheet drops a leading zero",
                           "put the 0 back, and format the column as text");
    }
    const bool has_fraction = token.ends_with(".0") && token.size() == cell_count + 2;
    const bool is_rounded = token.contains("E+") && parse_single_tile(token, "") == kNoTile;
    if (!is_digit(token[0]) || !(has_fraction || is_rounded)) return std::nullopt;
    return make_error_at(0, quote(token) + " is a board that was saved as a number",
                         "format the column as text");
  }

  [[nodiscard]] InputError make_token_error(std::size_t cell) const {
    std::string_view token = get_token(cell);
    if (!is_utf8(token)) return make_encoding_error(get_line(cell));
    const std::string cause = quote(token) + " is not a tile";
    std::vector<int> repaired = tiles_;
    repaired[cell] = 0;
    if (Grid grid; !board_.shape || !try_grid(*board_.shape, repaired, grid)) {
      return make_error_at(cell, cause);
    }
    if (board_.is_packed) {
      std::string_view rest = token;
      while (!rest.empty() && pop_packed_tile(rest, "") != kNoTile) token = rest;
      token.remove_suffix(rest.size());
    }
    if (std::ranges::any_of(token, is_digit)) return make_error_at(cell, cause);
    return make_error_at(
        cell, cause,
        "if " + quote(token) + " is the blank, give it as " + OptionRef{OptionRef::Name::blank});
  }

  [[nodiscard]] InputError make_length_error() const {
    const InputError error = make_list_length_error(tiles_, hints_.flat_shape);
    return make_error_at(0, error.cause(), error.remedy());
  }

  /// The expected width is that of most rows, and in a tie the one that suits the largest tile.
  [[nodiscard]] InputError make_row_error() const {
    const std::size_t row_count = board_.row_ends.size();
    std::map<std::size_t, int> frequencies;
    for (std::size_t row = 0; row < row_count; ++row) ++frequencies[board_.get_row(row).size()];
    const auto cell_count = static_cast<std::int64_t>(std::ranges::max(tiles_)) + 1;
    const std::size_t width = std::ranges::max_element(frequencies, {}, [&](const auto& entry) {
                                const auto cells =
                                    static_cast<std::int64_t>(entry.first * row_count);
                                return std::pair(entry.second, -std::abs(cells - cell_count));
                              })->first;
    std::size_t row = 0;
    while (row < row_count && board_.get_row(row).size() == width) ++row;
    if (row == row_count || std::max(width, row_count) > Shape::kMaxSide) {
      return make_error_at(0, make_invalid_shape_error(row_count, width).cause());
    }
    const std::size_t length = board_.get_row(row).size();
    const bool lacks_blank = length + 1 == width && !std::ranges::contains(tiles_, 0);
    return make_error_at(
        board_.row_ends[row] - 1,
        format_text("row {} has {}; expected {}", row + 1, format_count(length, "tile"), width),
        lacks_blank ? "the blank is missing, so write it as 0 or _" : "");
  }

  [[nodiscard]] std::size_t find_first_bad_tile() const {
    std::vector<bool> is_seen(tiles_.size() + 1);
    std::size_t cell = 0;
    for (; cell + 1 < tiles_.size(); ++cell) {
      if (tiles_[cell] >= std::ssize(is_seen) || is_seen[tiles_[cell]]) break;
      is_seen[tiles_[cell]] = true;
    }
    return cell;
  }

  std::string_view text_;
  const ScannedBoard& board_;
  const BoardHints& hints_;
  std::vector<int> tiles_;
};

}  // namespace

InputError diagnose_board(std::string_view text, const ScannedBoard& board,
                          const BoardHints& hints) {
  return BoardDiagnosis(text, board, hints).make_error();
}

InputError make_unclosed_bracket_error(std::uint64_t line) {
  return InputError("a bracket is not closed", {}, {.line = line});
}

}  // namespace tilebase
