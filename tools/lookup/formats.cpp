#include "lookup/formats.hpp"

#include <csv.h>
#include <rapidjson/error/en.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <cctype>
#include <new>
#include <span>
#include <tilebase/wording.hpp>
#include <utility>

namespace tilebase::tools {
namespace {

using Outcome = Formats::Split::Outcome;

/// Text that is addressed by offsets, since it moves as it grows. It is a RapidJSON output stream.
struct TextStore {
  using Ch = char;
  struct Slice {
    std::size_t begin = 0;
    std::size_t end = 0;
  };

  std::string text;

  Slice add(std::string_view part) {
    text += part;
    return {text.size() - part.size(), text.size()};
  }
  [[nodiscard]] std::string_view get(Slice slice) const {
    return std::string_view(text).substr(slice.begin, slice.end - slice.begin);
  }
  void Put(char byte) { text += byte; }  // NOLINT(readability-identifier-naming)
  void Flush() {}                        // NOLINT(readability-identifier-naming)
};

// NOLINTBEGIN(readability-identifier-naming): RapidJSON's names.
/// Turns the events of one object into fields. A list or an object is written once, without white
/// space, and the objects inside it are slices of that text.
class FieldCollector : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, FieldCollector> {
 public:
  void reset() {
    strings_.text.clear();
    json_.text.clear();
    members_.clear();
    containers_.clear();
    keys_.clear();
    error_.clear();
    list_depth_ = 0;
  }

  void get_fields(std::vector<Field>& fields) const {
    fields.clear();
    for (const Member& member : members_) {
      fields.push_back({strings_.get(member.key), member.store->get(member.value),
                        member.is_literal, member.depth});
    }
  }
  /// Why an event was refused.
  [[nodiscard]] const std::string& get_error() const { return error_; }

  bool Null() { return add_literal("null"); }
  bool Bool(bool value) { return add_literal(value ? "true" : "false"); }
  bool RawNumber(const char* text, unsigned length, bool /*copy*/) {
    // Python writes NaN and Infinity, which are no JSON.
    const std::string_view number(text, length);
    const bool is_finite = number.find_first_of("NI") == std::string_view::npos;
    return is_finite ? add_literal(number) : String(text, length, true);
  }
  bool String(const char* text, unsigned length, bool /*copy*/) {
    if (is_nested()) writer_.String(text, length);
    return add_member({text, length}, false);
  }
  bool Key(const char* text, unsigned length, bool /*copy*/) {
    if (is_nested()) writer_.Key(text, length);
    keys_.push_back(strings_.add({text, length}));
    return true;
  }
  bool StartObject() { return open(false); }
  bool StartArray() { return open(true); }
  bool EndArray(unsigned /*count*/) { return close(true); }
  bool EndObject(unsigned count) {
    const auto get_key = [this](TextStore::Slice key) { return strings_.get(key); };
    const std::span keys = std::span(keys_).last(count);
    std::ranges::sort(keys, {}, get_key);
    const auto duplicate = std::ranges::adjacent_find(keys, {}, get_key);
    if (duplicate != keys.end()) {
      return fail("the key " + quote(get_key(*duplicate)) + " appears twice");
    }
    keys_.resize(keys_.size() - count);
    return close(false);
  }

 private:
  static constexpr std::size_t kMaxDepth = 200;  // The parser recurses.
  static constexpr std::size_t kNoMember = SIZE_MAX;

  struct Member {
    TextStore::Slice key;
    TextStore::Slice value;
    const TextStore* store;
    bool is_literal;
    std::uint16_t depth;
  };

  [[nodiscard]] bool is_nested() const { return containers_.size() > 1; }

  bool fail(const std::string& error) {
    error_ = error;
    return false;
  }

  bool add_literal(std::string_view text) {
    if (is_nested()) writer_.RawValue(text.data(), text.size(), rapidjson::kNumberType);
    return add_member(text, true);
  }

  bool add_member(std::string_view text, bool is_literal) {
    if (containers_.empty()) return fail("expected an object");
    if (list_depth_ > 0) return true;
    members_.push_back({keys_.back(), strings_.add(text), &strings_, is_literal,
                        static_cast<std::uint16_t>(containers_.size() - 1)});
    return true;
  }

  bool open(bool is_list) {
    if (containers_.size() == kMaxDepth) return fail("it is nested more than 200 deep");
    if (containers_.empty() && !is_list) {
      containers_.push_back(kNoMember);
      return true;
    }
    if (!add_member("", true)) return false;
    if (!is_nested()) writer_.Reset(json_);
    is_list ? writer_.StartArray() : writer_.StartObject();
    containers_.push_back(list_depth_ == 0 ? members_.size() - 1 : kNoMember);
    if (list_depth_ == 0) {
      members_.back().store = &json_;
      members_.back().value.begin = json_.text.size() - 1;
    }
    list_depth_ += is_list ? 1 : 0;
    return true;
  }

  bool close(bool is_list) {
    if (is_nested()) is_list ? writer_.EndArray() : writer_.EndObject();
    if (containers_.back() != kNoMember) members_[containers_.back()].value.end = json_.text.size();
    containers_.pop_back();
    list_depth_ -= is_list ? 1 : 0;
    return true;
  }

  TextStore strings_;
  TextStore json_;
  rapidjson::Writer<TextStore> writer_{json_};
  std::vector<Member> members_;
  std::vector<std::size_t> containers_;  // For each that is open, its index in `members_`.
  std::vector<TextStore::Slice> keys_;   // Of the open objects.
  int list_depth_ = 0;
  std::string error_;
};
// NOLINTEND(readability-identifier-naming)

constexpr unsigned char kCsvOptions = CSV_STRICT | CSV_STRICT_FINI;  // Or a stray quote hides rows.

}  // namespace

struct LibraryFormats::Parsers {
  FieldCollector collector;
  rapidjson::Reader json;
  csv_parser csv{};
  TextStore csv_text;
  std::vector<TextStore::Slice> csv_fields;

  static void add_csv_field(void* text, std::size_t length, void* self) {
    auto& parsers = *static_cast<Parsers*>(self);
    parsers.csv_fields.push_back(parsers.csv_text.add({static_cast<const char*>(text), length}));
  }

  /// libcsv either trims every field, or refuses the space in `1, "a"`. So it is told of no spaces,
  /// and is not given those around a quoted field.
  bool parse_csv(std::string_view row) {
    for (bool is_quoted = false, is_first = true; !row.empty(); is_quoted = !is_quoted) {
      if (!is_quoted && !std::exchange(is_first, false)) {
        row.remove_prefix(std::min(row.size(), row.find_first_not_of(' ')));
      }
      const std::size_t quote = std::min(row.find('"'), row.size());
      std::string_view part = row.substr(0, quote);
      if (!is_quoted && quote < row.size()) part = part.substr(0, part.find_last_not_of(' ') + 1);
      for (const std::string_view piece : {part, row.substr(quote, 1)}) {
        if (csv_parse(&csv, piece.data(), piece.size(), add_csv_field, nullptr, this) !=
            piece.size()) {
          return false;
        }
      }
      row.remove_prefix(std::min(quote + 1, row.size()));
    }
    return true;
  }
};

LibraryFormats::LibraryFormats() : parsers_(std::make_unique<Parsers>()) {
  constexpr std::size_t kGrowth = 1 << 16;
  csv_init(&parsers_->csv, kCsvOptions);
  csv_set_blk_size(&parsers_->csv, kGrowth);
  csv_set_space_func(&parsers_->csv, [](unsigned char /*byte*/) { return 0; });
}

LibraryFormats::~LibraryFormats() { csv_free(&parsers_->csv); }

Formats::Split LibraryFormats::split_csv(std::string_view row, char delimiter,
                                         std::vector<Field>& fields) {
  csv_parser* const csv = &parsers_->csv;
  parsers_->csv_text.text.clear();
  parsers_->csv_fields.clear();
  csv_set_delim(csv, delimiter);
  const bool is_parsed = parsers_->parse_csv(row);
  if (csv_error(csv) == CSV_ENOMEM) throw std::bad_alloc();
  if (is_parsed && csv_fini(csv, Parsers::add_csv_field, nullptr, parsers_.get()) == 0) {
    fields.clear();
    for (const TextStore::Slice slice : parsers_->csv_fields) {
      fields.push_back({.text = parsers_->csv_text.get(slice)});
    }
    return {};
  }
  csv_set_opts(csv, 0);  // In strict mode csv_fini() would fail again, and not reset the parser.
  csv_fini(csv, nullptr, nullptr, nullptr);
  csv_set_opts(csv, kCsvOptions);
  if (is_parsed) return {Outcome::unfinished};
  return {Outcome::malformed, 0,
          "a quote in this row is inside a field: quote the whole field, and double that quote"};
}

Formats::Split LibraryFormats::split_json(std::string_view text, std::vector<Field>& fields) {
  constexpr unsigned kFlags =
      rapidjson::kParseStopWhenDoneFlag | rapidjson::kParseNumbersAsStringsFlag |
      rapidjson::kParseValidateEncodingFlag | rapidjson::kParseNanAndInfFlag;
  FieldCollector& collector = parsers_->collector;
  collector.reset();
  rapidjson::MemoryStream stream(text.data(), text.size());
  const rapidjson::ParseResult result = parsers_->json.Parse<kFlags>(stream, collector);
  if (!result.IsError()) {
    collector.get_fields(fields);
    return {Outcome::done, stream.Tell()};
  }
  if (!collector.get_error().empty()) {
    return {Outcome::malformed, result.Offset(), collector.get_error()};
  }
  std::string error = rapidjson::GetParseError_En(result.Code());
  error.front() = static_cast<char>(std::tolower(error.front()));
  error.pop_back();
  return {stream.Tell() >= text.size() ? Outcome::unfinished : Outcome::malformed, result.Offset(),
          error};
}

}  // namespace tilebase::tools
