#include "input/row_splitter.hpp"

namespace tilebase {

std::string RowSplitter::split_text(std::string_view row, char delimiter) {
  const bool is_csv = formats_ != nullptr && delimiter != ' ';
  is_quote_open_ = false;
  fields_.clear();
  if (is_csv) {
    const Formats::Split split = formats_->split_csv(row, delimiter, fields_);
    is_quote_open_ = split.outcome == Formats::Split::Outcome::unfinished;
    return is_quote_open_ ? "a quote opens in this row and never closes" : split.error;
  }
  const std::string_view delimiters = delimiter == ' ' ? " \t" : std::string_view(&delimiter, 1);
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = row.find_first_of(delimiters, begin);
    const std::string_view text = row.substr(begin, end - begin);
    if (delimiter != ' ' || !text.empty()) fields_.push_back({.text = text});
  }
  return {};
}

std::string RowSplitter::split_row(InputBuffer& input, InputBuffer::Line& line, char delimiter) {
  std::string error = split_text(input.get_text(line), delimiter);
  if (!is_quote_open_) return error;
  // Only a line that makes the number of quotes even can end the row.
  for (bool is_odd = true; is_odd;) {
    if (line.is_truncated) throw input.make_limit_error();
    if (input.is_end(line.next)) return error;
    const InputBuffer::Line next = input.peek_line(line.next);
    if (std::ranges::count(input.get_text(next), '"') % 2 == 1) is_odd = !is_odd;
    line = {line.begin, next.end, next.next, next.is_truncated};
  }
  return split_text(input.get_text(line), delimiter);
}

}  // namespace tilebase
