// Writes JSON as it goes. A document tree for each line would cost many times the answer.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string_view>
#include <tilebase/moves.hpp>
#include <utility>
#include <vector>

#include "common/output.hpp"
#include "lookup/move_format.hpp"

namespace tilebase::tools {

class JsonObject {
 public:
  explicit JsonObject(Output& out) : out_(out) {}

  /// The caller writes the value.
  Output& key(std::string_view name) {
    return out_ << std::exchange(opening_, ',') << '"' << name << "\":";
  }
  void user_key(std::string_view name) {
    out_ << std::exchange(opening_, ',');
    write(name);
    out_ << ':';
  }
  JsonObject& add(std::string_view name, const auto& value) {
    key(name);
    write(value);
    return *this;
  }
  /// Adds "moves", and the length in each metric if the format asks for it.
  JsonObject& add_moves(const FormattedMoves& text) {
    add("moves", text);
    if (!text.format.adds_lengths) return *this;
    return add("stm_length", text.moves.size())
        .add("mtm_length", count_moves(text.moves, Metric::multi_tile));
  }
  void end() { out_ << '}'; }
  void end_line() { out_ << "}\n"; }

  /// Writes a string, or with `is_json` a value that is JSON already. Bytes that are not UTF-8 are
  /// shown as printable() shows them.
  void write_text(std::string_view text, bool is_json);

 private:
  void write(std::string_view text) { write_text(text, false); }
  void write(std::same_as<bool> auto truth) { out_ << (truth ? "true" : "false"); }
  void write(Number auto number) { out_ << number; }
  void write(const Grid& board) { out_ << '"' << board << '"'; }
  void write(const FormattedMoves& text) {
    if (text.format.notation == Notation::boards) {
      return write(boards_along(text.start, text.moves, text.format.grouping));
    }
    out_ << '"' << text << '"';
  }
  void write(std::nullopt_t /*none*/) { out_ << "null"; }
  template <typename Value>
  void write(const std::optional<Value>& value) {
    value ? write(*value) : write(std::nullopt);
  }
  template <typename Value>
  void write(const std::vector<Value>& values) {
    out_ << '[';
    for (const Value& value : values) {
      if (&value != values.data()) out_ << ',';
      write(value);
    }
    out_ << ']';
  }

  Output& out_;
  char opening_ = '{';
};

}  // namespace tilebase::tools
