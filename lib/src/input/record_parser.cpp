#include "input/record_parser.hpp"

#include "domain/limits.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

bool is_null(const Field& field) { return field.literal && field.text == "null"; }

/// The one or two numbers of "4", "2x8" or "[2, 8]". Throws InputError for any other text.
std::vector<int> parse_size_numbers(const Field& field, const Column& column) {
  std::vector<int> numbers;
  for (std::string_view text = trim_separators(field.text); !text.empty();) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789.eE+"));
    numbers.push_back(number.empty() ? 0 : parse_single_tile(number, ""));
    text = trim_separators(text.substr(number.size()));
    for (const std::string_view times : {"x", "X", "×", "by"}) {
      if (text.starts_with(times)) text = trim_separators(text.substr(times.size()));
    }
    if (numbers.back() < 2 || numbers.size() > 2) break;
    if (text.empty()) return numbers;
  }
  throw InputError(
      quote(field.text) + " is not a size",
      "write it as 3x4, or name the columns to read with " + OptionRef{OptionRef::Name::columns},
      {.column = column.name});
}

}  // namespace

std::string_view get_column_text(std::span<const Field> fields, const Column& column,
                                 std::string& storage) {
  if (column.first == column.last) return fields[column.first].text;
  storage.clear();
  for (std::size_t index = column.first; index <= column.last; ++index) {
    if (index > column.first) storage += ',';
    storage += fields[column.order.empty() ? index : column.order[index - column.first]].text;
  }
  return storage;
}

std::size_t count_fields(std::span<const Field> fields, std::size_t min_count) {
  std::size_t count = fields.size();
  while (count > min_count && trim_separators(fields[count - 1].text).empty()) --count;
  return count;
}

std::optional<RecordParser::Record> RecordParser::read(std::span<const Field> fields,
                                                       const ColumnMap& columns,
                                                       std::uint64_t line) {
  std::optional<Record> record;
  try {
    // More fields than names mean an unquoted delimiter, which shifts the columns after it.
    const std::size_t width = columns.header_width;
    if (fields.size() < columns.min_width || (width > 0 && count_fields(fields, width) > width)) {
      throw InputError(
          format_text("this row has {} and {} {}", format_count(fields.size(), "field"),
                      width > 0 ? "the header has" : "needs", std::max(width, columns.min_width)));
    }
    record.emplace(parse_start(fields, columns));
    const Shape shape = record->start.shape();
    if (columns.goal) record->goal = parse_board(fields, *columns.goal, shape, true);
    require_no_other_board(fields, columns, shape);
  } catch (const InputError& error) {
    reject(error, fields, columns, line);
    return std::nullopt;
  }
  const bool has_rest = columns.rest && !(options_.rest == RestKind::optional_moves &&
                                          is_null(fields[columns.rest->first]));
  collect_kept(fields, columns);
  emitter_.emit(record->start, record->goal, line,
                has_rest ? get_column_text(fields, *columns.rest, joined_) : "", kept_);
  return record;
}

void RecordParser::reject(const InputError& error, std::span<const Field> fields,
                          const ColumnMap& columns, std::uint64_t line) {
  collect_kept(fields, columns);
  emitter_.reject(error, line, kept_);
}

void RecordParser::collect_kept(std::span<const Field> fields, const ColumnMap& columns) {
  kept_.clear();
  for (const Column& column : columns.kept) {
    for (std::size_t index = column.first; index <= column.last; ++index) {
      kept_.push_back(index < fields.size() ? fields[index] : Field{});
      kept_.back().name = column.name;
      kept_.back().depth = 0;
    }
  }
}

Grid RecordParser::parse_start(std::span<const Field> fields, const ColumnMap& columns) {
  std::vector<int> size;
  for (const Column& column : columns.size) {
    // Beside columns that are named explicitly, "size" may also be a word such as "small".
    const Field& field = fields[column.first];
    if (!options_.columns.empty() && std::ranges::none_of(field.text, is_digit)) continue;
    size.append_range(parse_size_numbers(field, column));
  }
  if (size.size() >= 2) {
    const Shape shape(size[0], size[1]);
    if (fixed_shape_.value_or(shape) != shape) {
      throw make_unexpected_shape_error(shape, *fixed_shape_);
    }
    return parse_board(fields, columns.start, shape, false);
  }
  // One number is the side, or else counts the cells or the tiles.
  const bool is_2x2 = !fixed_shape_ && size == std::vector{2};
  Grid start = parse_board(fields, columns.start, is_2x2 ? Shape{2, 2} : fixed_shape_, false);
  const Shape shape = start.shape();
  if (size.empty() || size[0] == shape.cells() || size[0] == shape.cells() - 1 ||
      (size[0] == shape.rows() && size[0] == shape.cols())) {
    return start;
  }
  throw InputError(format_text("the size is {}, but the board is {}", size[0], shape.to_string()));
}

Grid RecordParser::parse_board(std::span<const Field> fields, const Column& column,
                               std::optional<Shape> shape, bool is_goal) try {
  const std::string_view text = get_column_text(fields, column, joined_);
  auto& [field_template, sample_shape] = templates_[is_goal ? 1 : 0];
  const std::optional<Board> match = field_template.match_field(shape == sample_shape ? text : "");
  if (match) return *match;
  if (trim_separators(text).empty() ||
      (column.first == column.last && is_null(fields[column.first]))) {
    throw InputError("the board is missing");
  }
  if (is_goal && Goal::is_name(text)) return Goal::parse(trim_separators(text)).grid(*shape);
  Grid board = parser_.parse(text, shape);
  if (field_template.needs_sample(board.shape())) {
    field_template.learn({.text = text, .start = board.board()});
    sample_shape = shape;
  }
  return board;
} catch (InputError& error) {
  error.locate({.column = column.name});
  throw;
}

void RecordParser::require_no_other_board(std::span<const Field> fields, const ColumnMap& columns,
                                          Shape shape) {
  for (const Column& column : columns.unused) {
    if (column.last >= fields.size()) break;
    const std::string_view text = get_column_text(fields, column, joined_);
    // The members of an object are columns themselves.
    if ((fields[column.first].literal && text.starts_with('{')) || !may_hold_board(text, shape)) {
      continue;
    }
    TextSource source(text);
    const BoardHints hints{.flat_shape = shape, .has_tail = true};
    const bool is_name = is_goal_name(text);
    if (Cursor cursor; is_name || (parser_.skip_to_board(source, cursor, hints) &&
                                   parser_.parse_prefix(source, cursor, hints))) {
      throw InputError(format_text("the column {} holds {} too", quote(column.name),
                                   is_name ? "the name of a goal" : "a board"),
                       "name the columns to read with " + OptionRef{OptionRef::Name::columns});
    }
  }
}

}  // namespace tilebase
