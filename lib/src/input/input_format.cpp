#include "input/input_format.hpp"

#include <utility>

#include "input/column_names.hpp"
#include "input/query_parser.hpp"
#include "input/record_parser.hpp"
#include "input/row_splitter.hpp"
#include "notation/prose.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

using Line = InputBuffer::Line;

/// True for [{"board": and false for {"8", "6".
bool starts_json(InputBuffer& input, std::size_t offset) {
  const auto skip_any = [&](std::string_view bytes) {
    while (!input.is_end(offset) && bytes.contains(input[offset])) ++offset;
    return input[offset++];
  };
  if (skip_any(" \t\r\n[") != '{' || skip_any(" \t\r\n") != '"') return false;
  while (input[offset] != '"' && !is_line_end(input[offset])) {
    offset += input[offset] == '\\' ? 2 : 1;
  }
  return input[offset++] == '"' && skip_any(" \t") == ':';
}

/// The number of delimited fields if they are consecutive integers, and otherwise 0.
std::size_t count_ascending_fields(std::string_view text) {
  std::size_t count = 0;
  text = trim_separators(text);
  for (int previous = 0; !text.empty(); ++count) {
    const std::string_view field = text.substr(0, text.find_first_of(",;\t|"));
    const std::string_view digits = trim_separators(field);
    const int number =
        digits.empty() || !is_digit(digits[0]) ? kNoTile : parse_single_tile(digits, "");
    if (number == kNoTile || (count > 0 && number != previous + 1)) return 0;
    previous = number;
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
  return count;
}

class FormatDetector {
 public:
  FormatDetector(InputBuffer& input, const ReadOptions& options)
      : input_(input), options_(options), parser_(options.blank), splitter_(options.formats) {}

  InputFormat detect() {
    while (!input_.is_end(offset_)) {
      if (!format_.has_header && starts_json(input_, offset_)) {
        return finish(InputFormat::Kind::json);
      }
      if (is_long_data_line()) {
        return finish_at_first_row(input_.peek_line(offset_, offset_ + kSampleLength));
      }
      Line line = input_.peek_line(offset_);
      const std::string text(input_.get_text(line));
      const bool is_noise = is_noise_line(text);
      const bool is_candidate = !format_.has_header && !line.is_truncated;
      if (is_candidate && read_header(line, text, is_noise)) {
        skip(line);
        if (format_.kind == InputFormat::Kind::table) return finish(format_.kind);
      } else if (is_noise || (is_candidate && read_title(line, text))) {
        skip(line);
      } else {
        return finish_at_first_row(line);
      }
    }
    if (titles_.empty() && !format_.has_header) return finish(InputFormat::Kind::plain);
    if (requires_header(options_)) throw make_missing_header_error();
    throw InputError("the input ends without a board", {}, {.line = last_title_number_});
  }

 private:
  static constexpr std::size_t kSampleLength = 4096;

  InputFormat finish(InputFormat::Kind kind) {
    input_.consume(offset_);
    format_.kind = kind;
    return std::move(format_);
  }

  /// Titles stay in the buffer, so that its limit applies to them together.
  void skip(const Line& line) {
    if (line.is_truncated) throw input_.make_limit_error();
    line_number_ += count_line_ends(input_.get_text(line.begin, line.next));
    offset_ = line.next;
    if (titles_.empty()) input_.consume(std::exchange(offset_, 0));
  }

  /// A judge file may be one line of any length, which must not be buffered.
  bool is_long_data_line() {
    const Line sample = input_.peek_line(offset_, std::min(offset_ + kSampleLength, kMaxQueryText));
    if (!sample.is_truncated || !options_.columns.empty()) return false;
    const std::string_view text = trim_separators(input_.get_text(sample));
    return !text.empty() && is_digit(text[0]) && may_contain_board(parser_, text, {});
  }

  /// A rule or a comment. A line with a bracket belongs to the first query.
  bool is_noise_line(std::string_view text) {
    TextSource source(text);
    Cursor cursor;
    const Tokenizer::Stop stop = Tokenizer(source).advance(cursor);
    if (stop == Tokenizer::Stop::token || cursor.depth > 0) return false;
    if (stop != Tokenizer::Stop::comment) return true;
    cursor.offset += offset_;
    return !parser_.is_board_at_hash(input_, cursor, hints_);
  }

  bool read_header(Line& line, std::string_view text, bool is_noise) try {
    // "#,board" is a header, and "# board" a comment.
    if (is_noise && (!text.starts_with('#') || text.starts_with("# "))) return false;
    const bool has_named_columns = !options_.columns.empty() && requires_header(options_);
    if (!has_named_columns) {
      if (!options_.columns.empty() || split_words(text).empty()) return false;
      if (text.find_first_of("{}") != std::string_view::npos) return false;
    }
    if (!is_noise && !is_utf8(text)) throw make_encoding_error();
    if (!has_named_columns && may_contain_board(parser_, text, hints_.flat_shape)) return false;
    for (const char delimiter : kDelimiters) {
      if (!text.contains(delimiter) && delimiter != ' ') continue;
      if (try_header(line, delimiter, has_named_columns, is_noise)) return true;
    }
    return try_header(line, ',', has_named_columns, is_noise);
  } catch (InputError& error) {
    error.locate({.line = line_number_});
    throw;
  }

  bool try_header(Line& line, char delimiter, bool has_named_columns, bool is_noise) {
    Line row = line;
    if (!(is_noise ? splitter_.split_text(input_.get_text(row), delimiter)
                   : splitter_.split_row(input_, row, delimiter))
             .empty()) {
      return false;
    }
    std::vector<Field> header;
    for (const Field& field : splitter_.get_fields()) header.push_back({.name = field.text});
    if (is_noise && header.size() < 2) return false;
    header.resize(count_fields(splitter_.get_fields(), 0));
    if (delimiter == ' ' && !has_named_columns && !is_space_delimited_header(line, header)) {
      return false;
    }
    std::optional<ColumnMap> columns = map_columns(header, options_);
    if (!columns && !has_named_columns && delimiter != ' ' && !is_noise) {
      columns = map_without_start(header);
    }
    if (!columns) return false;
    if (options_.header == Header::absent) {
      throw InputError("this line is a header", "omit " + OptionRef{OptionRef::Name::no_header});
    }
    // Under one name alone, a board may have commas and line ends of its own.
    if (!columns->is_plain || header.size() > 1) format_.kind = InputFormat::Kind::table;
    format_.has_header = true;
    format_.columns = std::move(*columns);
    format_.delimiter = delimiter;
    last_title_number_ = line_number_;
    line = row;
    return true;
  }

  /// Prose is no header, and "initial state" is one name.
  bool is_space_delimited_header(const Line& line, std::span<const Field> header) {
    const ColumnRole role = get_column_role(input_.get_text(line));
    const auto is_name = [](const Field& field) {
      return get_column_role(field.name) != ColumnRole::unknown ||
             (is_letter(field.name.front()) && is_digit(field.name.back()));
    };
    return (role < ColumnRole::size || role > ColumnRole::start) &&
           std::ranges::all_of(header, is_name);
  }

  /// A header that names the goal, the moves or the size must not be skipped as a title. If its
  /// first name is unknown, that column is the start, as in plain text.
  std::optional<ColumnMap> map_without_start(std::vector<Field> header) {
    const auto affects_answer = [this](const Field& field) {
      const ColumnRole role = get_column_role(field.name);
      return role == ColumnRole::goal || (role == ColumnRole::moves && options_.rest) ||
             (role >= ColumnRole::size && role <= ColumnRole::cols);
    };
    if (header.size() < 2 || !options_.keep.empty() ||
        std::ranges::none_of(header, affects_answer)) {
      return std::nullopt;
    }
    const std::string_view first = header.front().name;
    if (get_column_role(first) > ColumnRole::annotation || has_goal_word(first)) {
      throw InputError("none of the columns " + list_names(header) + " is named as the start",
                       "name the columns to read with " + OptionRef{OptionRef::Name::columns});
    }
    header.front().name = "start";
    return map_columns(header, options_);
  }

  bool read_title(const Line& line, std::string_view text) {
    if (!is_title(parser_, text, options_)) return false;
    if (has_top_row(text, input_.get_text(input_.peek_line(
                              line.next, std::min(line.next + kSampleLength, kMaxQueryText))))) {
      return false;
    }
    format_.titles.add(text, line_number_, options_);
    titles_.push_back(line);
    last_title_ = text;
    last_title_number_ = line_number_;
    return true;
  }

  InputFormat finish_at_first_row(Line line) {
    const std::string text(input_.get_text(line));
    // The first line of JSON Lines may be the damaged one.
    const std::string_view body = trim_separators(text);
    if (!format_.has_header && !line.is_truncated && text.contains(':') &&
        text.find_first_of("\"{}") != std::string::npos && starts_json(input_, line.next)) {
      return finish(InputFormat::Kind::json);
    }
    if (requires_header(options_)) {
      if (titles_.empty()) last_title_ = text, last_title_number_ = line_number_;
      throw make_missing_header_error();
    }
    if (!options_.columns.empty()) return finish_range_table(line);
    const std::size_t ascending_count = count_ascending_fields(body);
    if (format_.has_header) return finish(InputFormat::Kind::plain);
    // A title may have been the header, and then no row must be dropped in its stead.
    if (options_.header == Header::present && (titles_.empty() || ascending_count >= 2)) {
      skip(line);
      format_.has_header = true;
    }
    format_.is_first_row_ambiguous =
        options_.header == Header::unsaid && (titles_.empty() || !is_name_list(last_title_)) &&
        std::cmp_greater_equal(ascending_count, hints_.flat_shape.value_or(Shape{}).cells());
    return finish(InputFormat::Kind::plain);
  }

  /// With columns by number, no name shows where the rows start: a row that lacks its board looks
  /// like a title.
  InputFormat finish_range_table(const Line& first_row) {
    format_.columns = map_columns({}, options_).value();
    const auto is_full_row = [&](const Line& line) {
      return splitter_.split_text(input_.get_text(line), format_.delimiter).empty() &&
             splitter_.get_fields().size() >= std::max(format_.columns.min_width, 2UZ);
    };
    for (const char delimiter : kDelimiters) {
      format_.delimiter = delimiter;
      if (is_full_row(first_row) ||
          (splitter_.is_quote_open() && input_.get_text(first_row).contains(delimiter))) {
        break;
      }
    }
    bool has_passed_header = options_.header == Header::absent;
    std::optional<Line> doubtful;
    for (const Line& title : titles_) {
      if (!is_full_row(title)) continue;
      if (has_passed_header) {
        offset_ = title.begin;
        return finish(InputFormat::Kind::table);
      }
      has_passed_header = is_range_header(splitter_.get_fields());
      if (!doubtful) doubtful = title;
    }
    if (!has_passed_header && doubtful && options_.header == Header::unsaid) {
      throw InputError("this line may be a header, or a row without its board",
                       "pass " + OptionRef{OptionRef::Name::header} + " or " +
                           OptionRef{OptionRef::Name::no_header},
                       {.line = input_.get_line_number(doubtful->begin)});
    }
    std::string storage;
    const bool counts_up = !has_passed_header && format_.delimiter != ' ' &&
                           is_full_row(first_row) &&
                           count_ascending_fields(get_column_text(
                               splitter_.get_fields(), format_.columns.start, storage)) >= 4;
    if (options_.header == Header::present && !has_passed_header &&
        (titles_.empty() || counts_up)) {
      skip(first_row);
    }
    format_.is_first_row_ambiguous = options_.header == Header::unsaid && counts_up;
    return finish(InputFormat::Kind::table);
  }

  [[nodiscard]] bool is_range_header(std::span<const Field> fields) const {
    const Column& start = format_.columns.start;
    const auto is_name = [](const Field& field) { return !split_words(field.text).empty(); };
    const auto is_known = [&](const Field& field) {
      return is_name(field) && get_column_role(field.text) != ColumnRole::unknown;
    };
    const std::span<const Field> names = fields.subspan(start.first, start.last - start.first + 1);
    return !trim_separators(names.front().text).empty() &&
           (options_.header == Header::present || std::ranges::any_of(fields, is_known) ||
            (names.size() > 1 && std::ranges::all_of(names, is_name)));
  }

  [[nodiscard]] InputError make_missing_header_error() const {
    std::string names;
    for (const auto* list : {&options_.columns, &options_.keep}) {
      for (const std::string& name : *list) names += (names.empty() ? "" : " and ") + quote(name);
    }
    const std::string first = options_.columns.empty() ? "" : options_.columns.front();
    return InputError(
        format_text("no header has the column {}{}; this line is {}", names,
                    options_.columns.empty() ? " beside a board" : "", quote(last_title_)),
        parse_tile(first) > 0 ? "to count fields, give a range, as in " +
                                    OptionRef{OptionRef::Name::columns, first + '-' + first}
                              : "",
        {.line = last_title_number_});
  }

  InputBuffer& input_;
  const ReadOptions& options_;
  BoardHints hints_ = QuerySyntax::from_options(options_).hints;
  BoardParser parser_;
  RowSplitter splitter_;
  InputFormat format_;
  std::size_t offset_ = 0;
  std::uint64_t line_number_ = 1;
  std::vector<Line> titles_;
  std::string last_title_;
  std::uint64_t last_title_number_ = 1;
};

}  // namespace

InputFormat detect_format(InputBuffer& input, const ReadOptions& options) {
  return FormatDetector(input, options).detect();
}

}  // namespace tilebase
