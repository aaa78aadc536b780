// Plain text: one query after another, perhaps under their count.

#include "input/count_prefix.hpp"
#include "input/line_template.hpp"
#include "input/readers.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

class PlainReader {
 public:
  PlainReader(InputBuffer& input, const ReadOptions& options, QueryEmitter& emitter)
      : input_(input), options_(options), emitter_(emitter), parser_(options) {}

  std::uint64_t read(bool may_have_count) {
    if (skip_to_query() && may_have_count) {
      prefix_ = read_count_prefix(input_, cursor_, syntax_, options_);
    }
    const std::uint64_t max_count = prefix_ ? prefix_->count : UINT64_MAX;
    std::uint64_t fast_count = 0;
    while (skip_to_query()) {
      if (query_count_ == max_count) throw make_excess_error();
      has_line_queries_ ? read_line_query() : read_query();
      const std::uint64_t count =
          cursor_.depth == template_depth_
              ? template_.read_matches(input_, emitter_, max_count - query_count_ - 1)
              : 0;
      query_count_ += 1 + count;
      fast_count += count;
    }
    if (cursor_.depth > 0) throw make_unclosed_bracket_error(outer_list_line_);
    if (prefix_ && query_count_ < max_count && (!prefix_->may_be_side || query_count_ != 1)) {
      throw make_shortfall_error(false);
    }
    if (query_count_ == 2 && !options_.goal && !options_.rest &&
        syntax_.pairing == Pairing::starts) {
      emitter_.note("read the two boards as two starts; if they are a start and its goal, add " +
                    OptionRef{OptionRef::Name::pairs});
    }
    return fast_count;
  }

 private:
  /// Consumes the text before `cursor_`.
  void consume() {
    input_.consume(std::exchange(cursor_.offset, 0));
    record_start_ = cursor_;
  }

  /// A few rules stay in the buffer, as a part of the next query's layout.
  bool skip_to_query() {
    for (Tokenizer tokenizer(input_);;) {
      if (cursor_.depth == 0) outer_list_line_ = input_.get_line_number(cursor_.offset);
      const Tokenizer::Stop stop = tokenizer.advance(cursor_);
      if (stop == Tokenizer::Stop::token || stop == Tokenizer::Stop::end) {
        return stop == Tokenizer::Stop::token;
      }
      if (stop == Tokenizer::Stop::comment) {
        if (parser_.get_board_parser().is_board_at_hash(input_, cursor_, syntax_.hints)) {
          return true;
        }
        tokenizer.skip_line(cursor_);
      }
      if (cursor_.offset > TextPattern::BoardText::kMaxLength) consume();
    }
  }

  void read_line_query() {
    const InputBuffer::Line line = input_.peek_line(cursor_.offset);
    QuerySyntax syntax = syntax_;
    const std::size_t line_start = input_.get_text(0, cursor_.offset).find_last_of("\r\n") + 1;
    const int initial_depth =
        get_bracket_depth(input_.get_text(0, line_start), record_start_.depth);
    syntax.max_depth = std::max(syntax_.max_depth, initial_depth);
    const QueryParser::Result query =
        line.is_truncated ? std::unexpected(input_.make_limit_error())
                          : parser_.parse_line(input_.get_text(0, line.end), cursor_, syntax);
    if (!query) return reject_line(query.error(), line, initial_depth);
    settle_pairing(*query);
    finish_query(*query,
                 {.offset = static_cast<std::uint32_t>(line.next), .depth = query->end.depth});
  }

  void reject_line(const InputError& error, const InputBuffer::Line& line, int depth) {
    emitter_.reject(add_advice(error), input_.get_line_number(cursor_.offset));
    input_.consume_through(line);
    record_start_ = cursor_ = {.depth = depth};
  }

  void read_query() {
    const QueryParser::Result query = parser_.parse_boards(input_, cursor_, syntax_);
    if (!query) return reject_query(query.error());
    Cursor end = query->end;
    const bool spans_lines =
        std::ranges::any_of(input_.get_text(cursor_.offset, end.offset), is_line_end);
    if (spans_lines) emitter_.set_ambiguous_line(0);
    const auto throw_error = [this](const InputError& error) {
      emitter_.throw_error(error, input_.get_line_number(cursor_.offset));
    };
    // A line that has lost a tile must not take one from the next.
    if (ends_lines_ && spans_lines && !query->ends_line) {
      throw_error(InputError("this query ends inside a line, so a tile is missing or extra"));
    }
    if (Cursor next = end; end.depth > record_start_.depth &&
                           !parser_.get_board_parser().skip_to_board(input_, next, syntax_.hints) &&
                           next.depth > 0) {
      throw_error(make_unclosed_bracket_error());
    }
    if (!is_settled_) settle(*query, spans_lines);
    // A comment is left for skip_to_query(), since after a count it may be the next board.
    if (query->ends_line && input_[end.offset] != '#') Tokenizer(input_).skip_line(end);
    finish_query(*query, end, syntax_.is_counted || has_line_queries_ || spans_lines);
  }

  void settle_pairing(const ParsedQuery& query) {
    is_settled_ = true;
    if (syntax_.pairing != Pairing::unknown) return;
    const Pairing pairs = query.start_ends_line ? Pairing::across_lines : Pairing::same_line;
    syntax_.pairing = query.goal ? pairs : Pairing::starts;
  }

  /// The first query determines how the others are written.
  void settle(const ParsedQuery& query, bool spans_lines) {
    settle_pairing(query);
    ends_lines_ = query.ends_line;
    syntax_.max_depth = query.end.depth;
    if (syntax_.is_counted) return;
    has_line_queries_ = !spans_lines;
    if (query.start_spans_lines) syntax_.hints.grid_shape = query.start.shape();
  }

  /// `is_self_contained` says that the text after the query had no effect on its meaning.
  void finish_query(const ParsedQuery& query, Cursor end, bool is_self_contained = true) {
    if (template_.needs_sample(query.start.shape())) {
      const bool is_repeatable =
          is_self_contained && end.depth == record_start_.depth &&
          end.is_line_start == record_start_.is_line_start && end.empty_count == 0 &&
          query.rest.empty() == !options_.rest &&
          (end.is_line_start ? input_[end.offset - 1] == '\n' : !query.ends_line);
      template_.learn(is_repeatable
                          ? make_plain_sample(input_.get_text(0, end.offset), cursor_.offset, query)
                          : TemplateSample{});
      template_depth_ = end.depth;
    }
    emitter_.emit(query.start, query.goal, input_.get_line_number(cursor_.offset), query.rest);
    cursor_ = end;
    consume();
  }

  void reject_query(const InputError& error) {
    BoardParser& boards = parser_.get_board_parser();
    if (prefix_ && parser_.is_truncated() && boards.get_last_cell().next.depth == 0) {
      throw make_shortfall_error(!boards.get_scan().reached_end);
    }
    const bool spans_lines =
        boards.spans_lines(input_) ||
        count_line_ends(input_.get_text(cursor_.offset, boards.get_last_cell().begin)) > 0;
    if (!is_settled_ && !syntax_.is_counted && (!spans_lines || starts_with_line_query())) {
      const InputBuffer::Line line = input_.peek_line(cursor_.offset);
      const bool can_skip =
          !spans_lines && (boards.get_scan().row_ends.size() > 1 ||
                           boards.get_scan().cells.size() + 2 >= get_cell_count());
      if (can_skip || starts_with_line_query() || !options_.keep_going) {
        const QueryParser::Result query =
            parser_.parse_line(input_.get_text(0, line.end), cursor_, syntax_);
        return reject_line(query || line.is_truncated ? error : query.error(), line, 0);
      }
    }
    if (spans_lines) emitter_.set_ambiguous_line(0);
    const std::uint64_t line = error.place().line;
    emitter_.throw_error(error, line > 0 ? input_.get_line_number() + line - 1
                                         : input_.get_line_number(cursor_.offset));
  }

  [[nodiscard]] std::size_t get_cell_count() const {
    return syntax_.hints.flat_shape.value_or(Shape{}).cells();
  }

  /// Whether the next line is a query by itself, so that the bad one was meant as a line too.
  bool starts_with_line_query() {
    const InputBuffer::Line line = input_.peek_line(cursor_.offset);
    if (line.is_truncated || options_.pairs) return false;
    TextSource next(input_.get_text(input_.peek_line(line.next)));
    QueryParser parser(options_);
    Cursor cursor;
    return parser.get_board_parser().skip_to_board(next, cursor, syntax_.hints) &&
           parser.parse_line(next.get_text(), cursor, syntax_).has_value();
  }

  /// A first row may have a label or further columns beside its board.
  InputError add_advice(const InputError& error) {
    if (is_settled_ || !error.remedy().empty()) return error;
    TextSource line(input_.get_text(0, input_.peek_line(cursor_.offset).end));
    BoardParser& boards = parser_.get_board_parser();
    Tokenizer tokenizer(line);
    Cursor cursor = cursor_;
    for (std::size_t first = 1; first <= 2 && !line.is_end(cursor.offset); ++first) {
      if (boards.parse_prefix(line, cursor, syntax_.hints) && (first > 1 || !options_.rest) &&
          (first > 1 ||
           (boards.get_last_cell().gap.has_delimiter && !boards.get_last_cell().gap.ends_line))) {
        const std::size_t count =
            std::ranges::count_if(boards.get_scan().cells, &ScannedCell::ends_token);
        const bool is_one_field = count == 1 || !boards.get_scan().cells.front().gap.has_delimiter;
        const MessageTemplate option =
            OptionRef{OptionRef::Name::columns,
                      format_text("{}-{}", first, first + (is_one_field ? 1 : count) - 1)};
        return InputError(error.cause(),
                          "remove any label, or select the board's fields, as in " + option);
      }
      tokenizer.skip_token(cursor);
      if (tokenizer.read_gap(cursor, false).ends_line) break;
    }
    return error;
  }

  [[nodiscard]] std::string describe_count() const {
    return format_text("the count on line {} is {}", prefix_->line, prefix_->count);
  }

  [[nodiscard]] InputError make_excess_error() const {
    const std::uint64_t line = input_.get_line_number(cursor_.offset);
    MessageTemplate remedy =
        options_.goal ? "with " + OptionRef{OptionRef::Name::goal} + ", every board is a query"
                      : "";
    if (prefix_->shares_line && line <= prefix_->line + 2) {
      remedy = "if the rows are numbered, select the tiles with " +
               OptionRef{OptionRef::Name::columns, format_text("2-{}", get_cell_count() + 1)};
    }
    return InputError(describe_count() + ", but the input continues", remedy, {.line = line});
  }

  [[nodiscard]] InputError make_shortfall_error(bool has_lone_start) const {
    const bool are_all_starts =
        syntax_.has_pairs() && 2 * query_count_ + (has_lone_start ? 1 : 0) == prefix_->count;
    return InputError(format_text("{}, but the input ends after {} of those {}", describe_count(),
                                  query_count_, syntax_.has_pairs() ? "pairs" : "queries"),
                      are_all_starts ? "if every board is a start, give " +
                                           OptionRef{OptionRef::Name::goal, "last"}
                                     : "",
                      {.line = prefix_->line});
  }

  InputBuffer& input_;
  const ReadOptions& options_;
  QueryEmitter& emitter_;
  QueryParser parser_;
  QuerySyntax syntax_ = QuerySyntax::from_options(options_);
  std::optional<CountPrefix> prefix_;
  LineTemplate template_;
  int template_depth_ = 0;
  Cursor cursor_;
  Cursor record_start_;  // The state at offset 0.
  bool is_settled_ = false;
  bool has_line_queries_ = options_.rest.has_value();
  bool ends_lines_ = false;
  std::uint64_t query_count_ = 0;
  std::uint64_t outer_list_line_ = 1;
};

}  // namespace

std::uint64_t read_plain_text(InputBuffer& input, const InputFormat& format,
                              const ReadOptions& options, QueryEmitter& emitter) {
  return PlainReader(input, options, emitter).read(!format.has_header);
}

}  // namespace tilebase
