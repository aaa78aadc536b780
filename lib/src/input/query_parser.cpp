#include "input/query_parser.hpp"

#include "domain/limits.hpp"

namespace tilebase {
namespace {

std::unexpected<InputError> fail(const std::string& cause, const MessageTemplate& remedy = {}) {
  return std::unexpected(InputError(cause, remedy));
}

std::unexpected<InputError> fail_for_extra_goal(const ReadOptions& options) {
  if (!options.goal) return fail("this line has two boards; expected one, as in the first query");
  return fail("this line has a goal of its own", "omit " + OptionRef{OptionRef::Name::goal});
}

}  // namespace

std::optional<Shape> ReadOptions::fixed_shape() const {
  if (size && goal && goal->shape() && goal->shape() != size) return goal->grid(*size).shape();
  return size || !goal ? size : goal->shape();
}

QuerySyntax QuerySyntax::from_options(const ReadOptions& options) {
  if (options.pairs && options.goal) {
    throw InputError("pairs take each goal from the input",
                     "omit " + OptionRef{OptionRef::Name::goal});
  }
  require_valid_blank(options.blank);
  const std::optional<Shape> shape = options.fixed_shape();
  QuerySyntax syntax{.hints = {.flat_shape = shape,
                               .is_fixed = shape.has_value(),
                               .has_tail = options.rest.has_value(),
                               .stops_early = true}};
  if (options.goal) syntax.pairing = Pairing::starts;
  return syntax;
}

bool QueryParser::parse_board(TextSource& text, Cursor cursor, BoardHints hints, bool is_counted) {
  if (boards_.parse_prefix(text, cursor, hints)) return true;
  if (!is_counted || boards_.get_scan().is_unclosed) return false;
  const bool has_rows = !boards_.get_scan().row_ends.empty();
  hints.ignores_line_ends = true;
  if (boards_.parse_prefix(text, cursor, hints)) return true;
  is_truncated_ = boards_.get_scan().reached_end;
  hints.ignores_line_ends = false;
  return has_rows && boards_.parse_prefix(text, cursor, hints);  // Rows make a better diagnosis.
}

void QueryParser::set_end(ParsedQuery& query, TextSource& text) const {
  const ScannedCell& last = boards_.get_last_cell();
  query.end = last.next;
  query.ends_line = last.gap.ends_line;
  const std::string_view gap = text.get_text(last.end, last.next.offset);
  query.rest_begin = last.end + std::min(gap.size(), gap.find_first_of("([{"));
}

QueryParser::Result QueryParser::parse_boards(TextSource& text, Cursor cursor,
                                              const QuerySyntax& syntax) {
  is_truncated_ = false;
  if (!parse_board(text, cursor, syntax.hints, syntax.is_counted)) {
    return std::unexpected(boards_.diagnose(text));
  }
  ParsedQuery query{.start = boards_.get_board(), .start_spans_lines = boards_.spans_lines(text)};
  set_end(query, text);
  BoardHints goal_hints = syntax.hints;
  goal_hints.flat_shape = query.start.shape();
  if (query.start_spans_lines) goal_hints.grid_shape = query.start.shape();
  if (query.ends_line && text[query.end.offset] == '#') {
    query.ends_line = !boards_.is_board_at_hash(text, query.end, goal_hints);
  }
  query.start_ends_line = query.ends_line;

  const bool requires_goal = syntax.has_pairs() || options_.pairs;
  const bool may_have_goal = !syntax.is_counted && options_.rest != RestKind::boards &&
                             (!query.ends_line || options_.rest);
  if (!requires_goal && !may_have_goal) return query;
  cursor = query.end;
  const bool has_token = boards_.skip_to_board(text, cursor, goal_hints);
  is_truncated_ = !has_token;
  if (!has_token || !parse_board(text, cursor, goal_hints, syntax.is_counted)) {
    if (options_.rest && !requires_goal) return query;
    const bool is_rest = options_.rest && has_token && is_letter(text[cursor.offset]);
    if (!has_token || is_rest) return fail("this start has no goal");
    return std::unexpected(boards_.diagnose(text));
  }
  query.goal = boards_.get_board();
  set_end(query, text);
  if (query.goal->shape() != query.start.shape()) {
    return std::unexpected(make_size_mismatch_error(query.start.shape(), query.goal->shape()));
  }
  if (syntax.pairing == Pairing::starts) return fail_for_extra_goal(options_);
  if (query.ends_line || syntax.is_counted || options_.rest) return query;
  return fail("the line continues after a start and a goal",
              "put each query on its own line, or their count first");
}

QueryParser::Result QueryParser::parse_line(std::string_view text, Cursor cursor,
                                            const QuerySyntax& syntax) {
  TextSource source(text);
  Result query = parse_boards(source, cursor, syntax);
  if (!query) {
    const std::optional<InputError> error =
        options_.rest ? std::nullopt : boards_.diagnose_as_one_board(source, cursor, syntax.hints);
    return error ? std::unexpected(*error) : query;
  }
  if (options_.rest && source.find_line_end(query->end.offset) < text.size()) {
    query->ends_line = false;
  }
  if (options_.rest && !query->ends_line) {
    query->rest = text.substr(query->rest_begin);
    // A value may have a comment. Among moves it would hide the rest, so there it is an error.
    if (options_.rest == RestKind::value) {
      query->rest =
          query->rest.substr(0, query->rest.find('#', match_spreadsheet_error(query->rest)));
    }
    query->end.depth = get_bracket_depth(text.substr(query->end.offset), query->end.depth);
  }
  if (query->end.depth > syntax.max_depth) return std::unexpected(make_unclosed_bracket_error());
  // It would be graded as solved.
  if (options_.rest == RestKind::moves && !options_.pairs && !syntax.has_goal_column &&
      query->goal == query->start && trim_separators(query->rest).empty()) {
    return fail("this row only repeats its start",
                "if the second board is the goal, add " + OptionRef{OptionRef::Name::pairs});
  }
  return query;
}

Query parse_query(std::string_view text, const ReadOptions& options) try {
  require_query_length(text);
  QuerySyntax syntax = QuerySyntax::from_options(options);
  syntax.hints.has_tail = true;
  syntax.hints.stops_early = false;
  TextSource source(text);
  QueryParser parser(options);
  const auto has_token = [&](Cursor& cursor) {
    return parser.get_board_parser().skip_to_board(source, cursor, syntax.hints);
  };
  Cursor cursor;
  if (!has_token(cursor)) throw InputError("there is no board in " + quote(text));
  QueryParser::Result query = parser.parse_line(text, cursor, syntax);
  if (query && !options.rest && !query->goal && !options.goal && has_token(query->end)) {
    syntax.pairing = Pairing::across_lines;
    query = parser.parse_line(text, cursor, syntax);
  }
  if (!query) throw InputError(query.error());
  if (!options.rest && has_token(query->end)) {
    throw InputError("there is more than one query in " + quote(text));
  }
  const Shape shape = query->start.shape();
  return {.start = query->start,
          .goal = query->goal ? *query->goal : options.goal.value_or(Goal{}).grid(shape),
          .rest = query->rest};
} catch (const InputError& error) {
  throw InputError(error.cause(), error.remedy());  // A line within the string would mislead.
}

}  // namespace tilebase
