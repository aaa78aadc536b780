// Splits text into tokens, and summarizes the separators between them.
#pragma once

#include <cstdint>
#include <optional>

#include "notation/text_source.hpp"

namespace tilebase {

/// A position in a TextSource, with the state that the text before it leaves.
struct Cursor {
  std::uint32_t offset = 0;
  int depth = 0;                 ///< of open brackets
  std::uint8_t empty_count = 0;  ///< empty fields directly before `offset`
  bool is_line_start = true;
};

/// The separators after a token.
struct Gap {
  std::uint8_t trailing_count = 0;  ///< empty fields at the end of the row, if that ends here
  bool has_delimiter : 1 = false;   ///< a comma, semicolon, bar or tab
  bool is_tab_run : 1 = false;      ///< its delimiters are all tabs
  bool has_slash : 1 = false;
  bool has_bracket : 1 = false;
  bool closes_parent : 1 = false;  ///< closes the token's list, and the list around that
  bool ends_line : 1 = false;      ///< the cursor is at a line end or a comment
  bool wraps : 1 = false;          ///< crosses a line end inside the token's list
  bool is_unclosed : 1 = false;    ///< the token's list lacks its closing bracket
};

class Tokenizer {
 public:
  enum class Stop : std::uint8_t { token, comment, rule, end };

  /// A "#" starts a comment, except that the first at or after `min_blank_offset` is a blank.
  explicit Tokenizer(TextSource& text, std::uint32_t min_blank_offset = UINT32_MAX)
      : text_(text), min_blank_offset_(min_blank_offset) {}

  /// Advances to the next token or comment, or past the next rule: an empty line, or a line of a
  /// drawn frame.
  Stop advance(Cursor& cursor);
  /// Advances past the token at `cursor`.
  void skip_token(Cursor& cursor);
  /// Advances to the next token on the line, or to its end. With `can_wrap`, an open list continues
  /// on the next line.
  Gap read_gap(Cursor& cursor, bool can_wrap);
  /// Advances to the start of the next line.
  void skip_line(Cursor& cursor);

  /// Makes every later "#" a comment.
  void disallow_hash_blank() { min_blank_offset_ = UINT32_MAX; }
  /// The offset of the "#" that was taken as a blank.
  [[nodiscard]] std::optional<std::uint32_t> get_hash_blank() const { return hash_blank_; }

 private:
  struct GapState;

  SeparatorMatch match_separator_at(std::size_t offset);
  std::size_t match_numpy_syntax(std::size_t offset);
  std::size_t match_error_value(std::size_t offset);
  bool is_comment(std::uint32_t offset);
  void skip_separators(Cursor& cursor, GapState& state);

  TextSource& text_;
  std::uint32_t min_blank_offset_;
  std::optional<std::uint32_t> hash_blank_;
};

/// Whether the line at `offset` has only separators and dashes. A lone dash is a blank, and a lone
/// "" is a missing value, so neither is a rule.
bool is_rule_line(TextSource& text, std::size_t offset = 0);

}  // namespace tilebase
