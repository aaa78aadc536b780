// Splits a row of a table into fields.
#pragma once

#include <string>
#include <vector>

#include "input/input_buffer.hpp"

namespace tilebase {

/// In the order in which they are tried. The space stands for any run of spaces and tabs.
inline constexpr std::string_view kDelimiters = ",;\t| ";

class RowSplitter {
 public:
  /// `formats` may be null.
  explicit RowSplitter(Formats* formats) : formats_(formats) {}

  /// Splits `row` alone. Returns why it is malformed, or an empty string.
  std::string split_text(std::string_view row, char delimiter);
  /// The same for the row that starts with `line`, which it extends while a quote is open.
  std::string split_row(InputBuffer& input, InputBuffer::Line& line, char delimiter);

  /// Valid until the next call, and while the row is.
  [[nodiscard]] std::span<const Field> get_fields() const { return fields_; }
  /// Whether the last row ended inside quotes.
  [[nodiscard]] bool is_quote_open() const { return is_quote_open_; }

 private:
  Formats* formats_;
  std::vector<Field> fields_;
  bool is_quote_open_ = false;
};

}  // namespace tilebase
