#include "input/record_sample.hpp"

#include <algorithm>

namespace tilebase {
namespace {

using Kind = TemplateField::Kind;

bool is_board_field(const ColumnMap& columns, std::size_t index) {
  return columns.start.contains(index) || (columns.goal && columns.goal->contains(index));
}

/// Adds the fields of a record to a sample in the order of the text.
class SampleBuilder {
 public:
  explicit SampleBuilder(const ParsedRecord& record)
      : columns_(record.columns),
        sample_{.text = record.text, .start = record.boards.start.board()} {
    if (record.boards.goal) sample_.goal = record.boards.goal->board();
  }

  void add_constant(std::size_t begin, std::size_t end) { sample_.fields.push_back({begin, end}); }

  void add_field(TemplateField field) {
    const std::size_t index = variables_.size();
    variables_.emplace_back();
    if (is_board_field(columns_, index)) return;
    const auto has_index = [index](const Column& column) { return column.contains(index); };
    const bool is_past_header = columns_.header_width > 0 && index >= columns_.header_width;
    if (field.kind == Kind::constant || is_past_header ||
        std::ranges::any_of(columns_.size, has_index)) {
      return add_constant(field.begin, field.end);
    }
    const auto unused = std::ranges::find_if(columns_.unused, has_index);
    field.is_unused = unused != columns_.unused.end();
    if (field.is_unused && unused->first != unused->last) sample_.text = {};
    variables_.back() = sample_.fields.size();
    sample_.fields.push_back(field);
  }

  /// The moves or value, and each kept column, must be a variable field.
  TemplateSample finish(char delimiter, const ReadOptions& options) {
    const bool is_ordered = std::ranges::is_sorted(columns_.start.order) &&
                            (!columns_.goal || std::ranges::is_sorted(columns_.goal->order));
    if (columns_.rest && columns_.rest->first == columns_.rest->last) {
      sample_.rest = variables_[columns_.rest->first];
    }
    if (!is_ordered || sample_.text.empty() || (options.rest && !sample_.rest)) return {};
    for (const Column& column : columns_.kept) {
      for (std::size_t index = column.first; index <= column.last; ++index) {
        if (index >= variables_.size() || !variables_[index]) return {};
        sample_.kept.emplace_back(column.name, *variables_[index]);
      }
    }
    sample_.delimiter = delimiter;
    return std::move(sample_);
  }

 private:
  const ColumnMap& columns_;
  TemplateSample sample_;
  std::vector<std::optional<std::size_t>> variables_;  // By field: its index in the sample.
};

/// Locates the value that starts at `begin` in valid JSON without escapes or nested objects.
TemplateField locate_json_value(std::string_view text, std::size_t begin) {
  if (text[begin] == '"') return {begin + 1, text.find('"', begin + 1), Kind::json_string};
  std::size_t end = begin;
  for (int depth = 0; depth > 0 || !std::string_view(",} \t\r\n").contains(text[end]); ++end) {
    if (text[end] == '"') end = text.find('"', end + 1);
    depth += static_cast<int>(text[end] == '[') - static_cast<int>(text[end] == ']');
  }
  const bool is_number = is_digit(text[begin]) || text[begin] == '-';
  return {begin, end, is_number ? Kind::json_number : Kind::constant};
}

}  // namespace

TemplateSample make_table_sample(const ParsedRecord& record, char delimiter,
                                 const ReadOptions& options) {
  const std::string_view text = record.text;
  if (!text.ends_with('\n')) return {};
  SampleBuilder builder(record);
  for (std::size_t offset = 0; const Field& field : record.fields) {
    const bool is_quoted = text.substr(offset).starts_with('"');
    const std::size_t begin = offset + (is_quoted ? 1 : 0);
    const std::size_t end = begin + field.text.size();
    offset = end + (is_quoted ? 2 : 1);
    // A doubled quote, or a space around a quoted field, makes the text differ from the field.
    if (offset > text.size() || !text.substr(begin).starts_with(field.text) ||
        (text[offset - 1] != delimiter && !is_line_end(text[offset - 1]))) {
      return {};
    }
    builder.add_field({begin, end, is_quoted ? Kind::quoted : Kind::unquoted});
  }
  return builder.finish(delimiter, options);
}

TemplateSample make_json_sample(const ParsedRecord& record, const ReadOptions& options) {
  const std::string_view text = record.text;
  if (text.contains('\\') || text.rfind('{') != 0) return {};
  SampleBuilder builder(record);
  std::size_t constant_begin = 0;
  std::size_t offset = 0;
  std::optional<Kind> board_kind;
  for (std::size_t index = 0; index < record.fields.size(); ++index) {
    const std::size_t key_end = text.find('"', text.find('"', offset) + 1);
    const TemplateField value =
        locate_json_value(text, text.find_first_not_of(": \t\r\n", key_end + 1));
    if (is_board_field(record.columns, index)) {
      // Other tiles must leave the JSON valid: a number cannot start with 0, and a list cannot
      // hold the blank symbol of a string.
      const bool has_strings = value.kind == Kind::constant &&
                               text.substr(value.begin, value.end - value.begin).contains('"');
      if (value.kind == Kind::json_number || has_strings ||
          value.kind != board_kind.value_or(value.kind)) {
        return {};
      }
      board_kind = value.kind;
    }
    builder.add_constant(constant_begin, value.begin);
    builder.add_field(value);
    constant_begin = value.end;
    offset = value.end + (value.kind == Kind::json_string ? 1 : 0);
  }
  return builder.finish(',', options);
}

}  // namespace tilebase
