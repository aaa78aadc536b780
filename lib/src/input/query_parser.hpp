// Parses one query of plain text: a start, perhaps a goal, and perhaps the rest of their line.
#pragma once

#include <expected>
#include <tilebase/reader.hpp>

#include "notation/board_parser.hpp"

namespace tilebase {

enum class Pairing : std::uint8_t { unknown, starts, same_line, across_lines };

/// How an input writes its queries. The options, what precedes the first query, and that query
/// itself determine it.
struct QuerySyntax {
  Pairing pairing = Pairing::unknown;
  BoardHints hints;
  bool is_counted = false;       ///< after a count, line ends need not end anything
  bool has_goal_column = false;  ///< so a board twice is a start and its goal
  int max_depth = 0;             ///< brackets that may stay open after a line

  /// Throws InputError for options that contradict each other.
  static QuerySyntax from_options(const ReadOptions& options);
  [[nodiscard]] bool has_pairs() const { return pairing > Pairing::starts; }
};

struct ParsedQuery {
  Grid start;
  std::optional<Grid> goal;
  Cursor end;                  ///< after the boards
  std::size_t rest_begin = 0;  ///< before `end` if a bracket opens the rest
  std::string_view rest;
  bool ends_line = false;
  bool start_ends_line = false;
  bool start_spans_lines = false;
};

class QueryParser {
 public:
  /// An error's line counts from the start of the text.
  using Result = std::expected<ParsedQuery, InputError>;

  explicit QueryParser(const ReadOptions& options) : options_(options), boards_(options.blank) {}

  /// Parses the boards at `cursor`, which must be at a token.
  Result parse_boards(TextSource& text, Cursor cursor, const QuerySyntax& syntax);
  /// Parses a query that ends with `text`, and its rest.
  Result parse_line(std::string_view text, Cursor cursor, const QuerySyntax& syntax);

  BoardParser& get_board_parser() { return boards_; }

  /// After a failure: whether the text ended before the query did.
  [[nodiscard]] bool is_truncated() const { return is_truncated_; }

 private:
  bool parse_board(TextSource& text, Cursor cursor, BoardHints hints, bool is_counted);
  void set_end(ParsedQuery& query, TextSource& text) const;

  const ReadOptions& options_;
  BoardParser boards_;
  bool is_truncated_ = false;
};

}  // namespace tilebase
