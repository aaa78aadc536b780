// Parses one board, in any syntax of docs/input.md.
#pragma once

#include <tilebase/grid.hpp>

#include "notation/board_scanner.hpp"

namespace tilebase {

class BoardParser {
 public:
  /// `blank` is the user's additional symbol for the blank, or empty. It must outlive this.
  explicit BoardParser(std::string_view blank = {}) : blank_(blank), scanner_(blank) {}

  /// Parses a string that is exactly one board, of `shape` if that is given. Throws InputError.
  Grid parse(std::string_view text, std::optional<Shape> shape);

  /// Advances past rules and comments to the first token of a board. Returns false at the end.
  bool skip_to_board(TextSource& text, Cursor& cursor, const BoardHints& hints);
  /// Whether a board at `cursor`, valid or not, has a "#" as its blank.
  bool has_hash_blank(TextSource& text, Cursor cursor, const BoardHints& hints);
  /// Whether the "#" at `cursor` is the blank of a board, valid or not, and so no comment.
  bool is_board_at_hash(TextSource& text, Cursor cursor, const BoardHints& hints);
  /// Parses the board at `cursor`, which must be at a token. Other text may follow it.
  bool parse_prefix(TextSource& text, Cursor cursor, const BoardHints& hints);

  // The outcome of parse_prefix():
  [[nodiscard]] const Grid& get_board() const { return board_; }
  [[nodiscard]] const ScannedBoard& get_scan() const { return scanner_.get_result(); }
  [[nodiscard]] const ScannedCell& get_last_cell() const { return get_scan().cells.back(); }
  [[nodiscard]] bool spans_lines(const TextSource& text) const;
  /// Whether it has exactly a board's cells, valid or not.
  [[nodiscard]] bool is_well_formed(const TextSource& text) const;
  /// After a failure. The error's line counts from the start of `text`.
  [[nodiscard]] InputError diagnose(const TextSource& text) const;
  /// The error for the rest of `text` from `cursor` as one board, if that is the likelier reading
  /// of text that is no valid query.
  std::optional<InputError> diagnose_as_one_board(TextSource& text, Cursor cursor,
                                                  BoardHints hints);

 private:
  bool parse_in_either_syntax(TextSource& text, Cursor cursor, std::uint32_t min_blank_offset);
  bool parse_in_syntax(TextSource& text, Cursor cursor, std::uint32_t min_blank_offset,
                       bool is_packed);
  [[nodiscard]] std::size_t count_distinct_tiles() const;

  std::string_view blank_;
  BoardScanner scanner_;
  BoardHints hints_;
  std::optional<std::uint32_t> hash_blank_;
  std::vector<int> tiles_;
  Grid board_;
};

InputError make_unclosed_bracket_error(std::uint64_t line = 0);

/// Throws InputError if `text` is longer than one query may be.
void require_query_length(std::string_view text);

}  // namespace tilebase
