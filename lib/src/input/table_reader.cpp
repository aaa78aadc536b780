// A table: each row is split into fields, and those are parsed alone.
#include "input/query_parser.hpp"
#include "input/readers.hpp"
#include "input/record_sample.hpp"
#include "input/row_splitter.hpp"

namespace tilebase {
namespace {

class TableReader {
 public:
  TableReader(InputBuffer& input, const InputFormat& format, const ReadOptions& options,
              QueryEmitter& emitter)
      : input_(input),
        columns_(format.columns),
        delimiter_(format.delimiter),
        options_(options),
        emitter_(emitter) {
    syntax_.has_goal_column = columns_.goal.has_value();
    syntax_.pairing = columns_.goal || options.pairs ? Pairing::same_line : Pairing::starts;
  }

  std::uint64_t read() {
    std::uint64_t fast_count = 0;
    while (!input_.is_end(0)) {
      InputBuffer::Line line = input_.peek_line();
      if (line.is_truncated) {
        reject_long_row(line);
      } else if (!is_noise(input_.get_text(line))) {
        read_row(line);
      }
      input_.consume_through(line);
      fast_count += template_.read_matches(input_, emitter_);
    }
    return fast_count;
  }

 private:
  /// The kept fields before the long one still identify the row.
  void reject_long_row(const InputBuffer::Line& line) {
    const std::string_view text = input_.get_text(line);
    const std::string_view prefix = text.substr(0, text.find('"'));
    splitter_.split_text(prefix.substr(0, prefix.rfind(delimiter_)), delimiter_);
    records_.reject(input_.make_limit_error(), splitter_.get_fields(), columns_,
                    input_.get_line_number());
  }

  /// A rule or a comment. A line that starts with "#" is a row if it has the header's fields, or a
  /// board's cells.
  bool is_noise(std::string_view line) {
    if (is_rule_line(input_)) return get_bracket_depth(line) == 0;
    const std::size_t offset = line.find_first_not_of(" \t");
    if (offset == std::string_view::npos || line[offset] != '#' ||
        match_spreadsheet_error(line.substr(offset)) > 0) {
      return false;
    }
    const std::size_t width = std::max(columns_.header_width, columns_.min_width);
    if (width >= 2 && splitter_.split_text(line, delimiter_).empty() &&
        splitter_.get_fields().size() >= width &&
        (count_fields(splitter_.get_fields(), width) == width || !columns_.is_plain) &&
        (columns_.header_width > 0 || delimiter_ != ' ' || line.contains('1'))) {
      return false;
    }
    TextSource source(line);
    BoardHints hints = syntax_.hints;
    hints.has_tail = true;
    return !parser_.get_board_parser().is_board_at_hash(
        source, {.offset = static_cast<std::uint32_t>(offset), .is_line_start = false}, hints);
  }

  void read_row(InputBuffer::Line& line) {
    const std::size_t first_end = line.end;
    const std::string error = splitter_.split_row(input_, line, delimiter_);
    const std::uint64_t line_number = input_.get_line_number();
    const std::span<const Field> fields = splitter_.get_fields();
    if (!error.empty()) {
      // After a quote that is open at the line's end, the next row is unknown.
      if (splitter_.is_quote_open() || line.end > first_end) {
        emitter_.throw_error(InputError(error), line_number);
      }
      return records_.reject(InputError(error), {}, columns_, line_number);
    }
    if (columns_.is_plain &&
        (delimiter_ == ' ' || count_fields(fields, 0) > columns_.header_width)) {
      return read_plain_row(line, trim_separators(fields.back().text).empty());
    }
    const std::optional<RecordParser::Record> record = records_.read(fields, columns_, line_number);
    if (record && delimiter_ != ' ' && template_.needs_sample(record->start.shape())) {
      template_.learn(make_table_sample({input_.get_text(0, line.next), fields, columns_, *record},
                                        delimiter_, options_));
    }
  }

  /// A row whose boards or moves have unquoted delimiters of their own.
  void read_plain_row(const InputBuffer::Line& line, bool is_last_field_empty) {
    TextSource source(input_.get_text(line));
    Cursor cursor;
    QueryParser::Result query = std::unexpected(InputError("the board is missing"));
    if (parser_.get_board_parser().skip_to_board(source, cursor, syntax_.hints)) {
      query = parser_.parse_line(source.get_text(), cursor, syntax_);
    }
    if (query && columns_.rest && query->rest.empty() && delimiter_ != ' ' &&
        !is_last_field_empty) {
      query =
          std::unexpected(InputError("this row has no field for " + quote(columns_.rest->name)));
    }
    if (!query) return emitter_.reject(query.error(), input_.get_line_number());
    emitter_.emit(query->start, query->goal, input_.get_line_number(), query->rest);
    if (template_.needs_sample(query->start.shape()) && query->rest.empty() == !options_.rest) {
      template_.learn(make_plain_sample(input_.get_text(0, line.next), 0, *query));
    }
  }

  InputBuffer& input_;
  const ColumnMap& columns_;
  char delimiter_;
  const ReadOptions& options_;
  QueryEmitter& emitter_;
  RowSplitter splitter_{options_.formats};
  RecordParser records_{options_, emitter_};
  QueryParser parser_{options_};
  QuerySyntax syntax_ = QuerySyntax::from_options(options_);
  LineTemplate template_;
};

}  // namespace

std::uint64_t read_table(InputBuffer& input, const InputFormat& format, const ReadOptions& options,
                         QueryEmitter& emitter) {
  return TableReader(input, format, options, emitter).read();
}

}  // namespace tilebase
