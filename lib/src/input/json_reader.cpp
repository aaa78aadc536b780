// JSON objects as records, one after another or in a list.

#include "input/readers.hpp"
#include "input/record_sample.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

using Outcome = Formats::Split::Outcome;

class JsonReader {
 public:
  JsonReader(InputBuffer& input, const ReadOptions& options, QueryEmitter& emitter)
      : input_(input), options_(options), emitter_(emitter), records_(options, emitter) {}

  std::uint64_t read() {
    if (options_.formats == nullptr) {
      emitter_.throw_error(InputError("the input is JSON, and ReadOptions::formats is not set"),
                           input_.get_line_number());
    }
    std::uint64_t fast_count = 0;
    while (skip_to_object()) {
      const std::uint64_t match_count = template_.read_matches(input_, emitter_);
      if (match_count == 0) read_object();
      fast_count += match_count;
    }
    if (list_line_ != 0) {
      throw InputError("the input ends within a list: its bracket is not closed", {},
                       {.line = list_line_});
    }
    return fast_count;
  }

 private:
  /// Returns false at the end.
  bool skip_to_object() {
    while (!input_.is_end(0)) {
      const char byte = input_[0];
      if (byte == '{') return true;
      if (is_line_end(byte)) {
        input_.consume(input_.skip_line_end(0), 1);
      } else if (byte == '#' && list_line_ == 0) {
        const InputBuffer::Line line = input_.peek_line();
        if (match_spreadsheet_error(input_.get_text(line)) > 0) return true;
        input_.consume_through(line);
      } else if (byte == (list_line_ == 0 ? '[' : ']')) {
        list_line_ = list_line_ == 0 ? input_.get_line_number() : 0;
        input_.consume(1, 0);
      } else if (std::string_view(" \t,\xEF\xBB\xBF").contains(byte)) {
        input_.consume(1, 0);
      } else {
        return true;
      }
    }
    return false;
  }

  /// Reads to the end of the object, or to where a damaged one must have ended. Parsing again after
  /// each read would take quadratic time.
  std::size_t find_object_end() {
    constexpr int kMaxDepth = 256;  // Deeper than a parser goes.
    int depth = 0;
    bool is_in_string = false;
    char previous = 0;
    std::size_t offset = 0;
    for (; offset < kMaxQueryText - 2 && !input_.is_end(offset) && depth <= kMaxDepth; ++offset) {
      const char byte = input_[offset];
      if (is_line_end(byte) && (is_in_string || depth == 0)) break;
      if (is_in_string) {
        is_in_string = byte != '"';
        offset += byte == '\\' && !is_line_end(input_[offset + 1]) ? 1 : 0;
        continue;
      }
      if (byte == '{' && depth > 0 && !std::string_view(":,[").contains(previous)) break;
      is_in_string = byte == '"';
      depth += byte == '{' ? 1 : 0;
      if (byte == '}' && --depth <= 0) return offset + 1;
      if (byte > ' ') previous = byte;
    }
    return offset;
  }

  void read_object() {
    Formats::Split split = options_.formats->split_json(input_.get_text(), fields_);
    std::size_t end = 0;
    if (split.outcome != Outcome::done) {
      end = find_object_end();
      split = options_.formats->split_json(input_.get_text(0, end), fields_);
    }
    if (split.outcome == Outcome::done) {
      const std::uint64_t line_count = count_line_ends(input_.get_text(0, split.length));
      has_line_records_ &= line_count == 0;
      read_record(split.length);
      return input_.consume(split.length, line_count);
    }
    const InputError error = end >= kMaxQueryText - 2
                                 ? input_.make_limit_error()
                                 : InputError("malformed JSON object: " + split.error);
    const InputBuffer::Line line = input_.peek_line();
    const bool is_one_line = columns_ || split.length <= line.next || input_[line.next] == '{';
    if (!has_line_records_ || list_line_ != 0 || !is_one_line) {
      emitter_.throw_error(error, input_.get_line_number(std::min(split.length, end)));
    }
    records_.reject(error, {}, columns_.value_or(ColumnMap{}), input_.get_line_number());
    input_.consume_through(line);
  }

  void read_record(std::size_t length) {
    const auto is_same_key = [](const Field& field, const Key& key) {
      return field.name == key.name && field.depth == key.depth;
    };
    const std::size_t field_count = fields_.size();
    if (!columns_ || !std::ranges::equal(fields_, keys_, is_same_key)) {
      if (!map_keys()) return;
    }
    fields_.resize(field_count + absent_count_, {.text = "null", .literal = true});
    const auto boards = records_.read(fields_, *columns_, input_.get_line_number());
    if (!boards || absent_count_ > 0 || !template_.needs_sample(boards->start.shape())) return;
    const std::string_view text = input_.get_text();
    const std::size_t next = text.find_first_not_of(" \t,\r\n", length);
    if (next == std::string_view::npos) return;
    template_.learn(
        make_json_sample({text.substr(0, next), fields_, *columns_, *boards}, options_));
  }

  /// Each object is mapped by its own keys, and must select the same ones as the first.
  bool map_keys() try {
    const std::size_t field_count = fields_.size();
    // A later object may lack a kept key, which is then null.
    for (const std::string& name : options_.keep) {
      if (first_columns_ && !find_column(name, fields_)) fields_.push_back({.name = name});
    }
    std::optional<ColumnMap> columns = map_columns(fields_, options_);
    const std::size_t absent_count = fields_.size() - field_count;
    fields_.resize(field_count);
    if (!columns) {
      const bool has_names = !options_.columns.empty() || !options_.keep.empty();
      throw InputError(
          format_text("{} among the keys {}", has_names ? "a column is not" : "no start is",
                      list_names(fields_)),
          "name the keys to read with " + OptionRef{OptionRef::Name::columns});
    }
    if (!first_columns_) first_columns_ = columns;
    for (const auto member : {&ColumnMap::goal, &ColumnMap::rest}) {
      require_same_key((*first_columns_).*member, (*columns).*member);
    }
    require_same_key(first_columns_->start, columns->start);
    if (columns_) template_.discard();  // It refers to the old column names.
    columns_ = std::move(columns);
    absent_count_ = absent_count;
    keys_.clear();
    for (const Field& field : fields_) keys_.push_back({std::string(field.name), field.depth});
    return true;
  } catch (const InputError& error) {
    if (!first_columns_) emitter_.throw_error(error, input_.get_line_number());
    std::vector<Field> kept;
    for (const Column& column : first_columns_->kept) {
      const std::optional<Column> found = find_column(column.name, fields_);
      kept.push_back(found && found->first < fields_.size() ? fields_[found->first] : Field{});
      kept.back().name = column.name;
    }
    emitter_.reject(error, input_.get_line_number(), kept);
    return false;
  }

  static void require_same_key(const std::optional<Column>& first,
                               const std::optional<Column>& current) {
    if (first && (!current || !equals_ignore_case(first->name, current->name))) {
      throw InputError("this object has no " + quote(first->name));
    }
    if (current && !first) {
      throw InputError(
          format_text("this object has {}, and the first has not", quote(current->name)));
    }
  }

  struct Key {
    std::string name;
    std::size_t depth;
  };

  InputBuffer& input_;
  const ReadOptions& options_;
  QueryEmitter& emitter_;
  RecordParser records_;
  LineTemplate template_;
  std::uint64_t list_line_ = 0;   // Where the open list starts, or 0.
  bool has_line_records_ = true;  // Every object so far has had one line.
  std::vector<Field> fields_;
  std::optional<ColumnMap> first_columns_;
  // Of the last object that was mapped:
  std::vector<Key> keys_;
  std::optional<ColumnMap> columns_;
  std::size_t absent_count_ = 0;
};

}  // namespace

std::uint64_t read_json(InputBuffer& input, const ReadOptions& options, QueryEmitter& emitter) {
  return JsonReader(input, options, emitter).read();
}

}  // namespace tilebase
