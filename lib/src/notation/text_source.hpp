#pragma once

#include <cstddef>
#include <string_view>

#include "notation/characters.hpp"

namespace tilebase {

/// A string that a subclass may extend on demand. The parsers access no byte that they do not need,
/// so they never block on a pipe whose writer is waiting for an answer.
class TextSource {
 public:
  explicit TextSource(std::string_view text = {}) : text_(text) {}
  TextSource(const TextSource&) = delete;
  TextSource& operator=(const TextSource&) = delete;
  virtual ~TextSource() = default;

  /// Returns a line feed past the end.
  char operator[](std::size_t offset) { return is_end(offset) ? '\n' : text_[offset]; }
  bool is_end(std::size_t offset) { return offset >= text_.size() && !extend_to(offset); }

  /// The text that is available now. Extending it invalidates the view.
  [[nodiscard]] std::string_view get_text(std::size_t begin = 0,
                                          std::size_t end = std::string_view::npos) const {
    return text_.substr(begin, end - begin);
  }

  bool has_prefix(std::size_t offset, std::string_view prefix) {
    return std::ranges::all_of(prefix, [&](char byte) { return (*this)[offset++] == byte; });
  }
  /// The offset of the next CR or LF, or of the end.
  std::size_t find_line_end(std::size_t offset) {
    while (!is_line_end((*this)[offset])) ++offset;
    return offset;
  }
  /// The offset after the line end at `offset`.
  std::size_t skip_line_end(std::size_t offset) {
    if (is_end(offset)) return offset;
    return offset + (has_prefix(offset, "\r\n") && !is_end(offset + 1) ? 2 : 1);
  }

 protected:
  /// Makes `offset` a valid index of `text_`, or returns false.
  virtual bool extend_to(std::size_t /*offset*/) { return false; }

  std::string_view text_;
};

}  // namespace tilebase
