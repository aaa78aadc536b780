// The unconsumed part of a stream. Offsets count from its first byte.
#pragma once

#include <memory>
#include <tilebase/error.hpp>
#include <tilebase/reader.hpp>

#include "notation/text_source.hpp"

namespace tilebase {

/// Accessing an offset past kMaxQueryText throws InputError. TextPattern::kOverread line feeds
/// follow the available text.
class InputBuffer final : public TextSource {
 public:
  struct Line {
    std::size_t begin = 0;
    std::size_t end = 0;   ///< before the line end
    std::size_t next = 0;  ///< after it
    bool is_truncated = false;
  };

  explicit InputBuffer(ReadSome read) : read_(std::move(read)) {}

  /// The number of the line at `offset`, from 1.
  [[nodiscard]] std::uint64_t get_line_number(std::size_t offset = 0) const {
    return line_number_ + (offset == 0 ? 0 : count_line_ends(get_text(0, offset)));
  }

  /// The line from `begin` on. It is truncated, and not refused, at the offset `limit`.
  Line peek_line(std::size_t begin = 0, std::size_t limit = kMaxQueryText - 2);
  using TextSource::get_text;
  [[nodiscard]] std::string_view get_text(const Line& line) const {
    return get_text(line.begin, line.end);
  }

  void consume(std::size_t length) { consume(length, count_line_ends(get_text(0, length))); }
  void consume(std::size_t length, std::uint64_t line_count) {
    text_.remove_prefix(length);
    line_number_ += line_count;
  }
  /// Consumes everything up to the next line, also after a truncated one.
  void consume_through(Line line);

  /// The error for the text from offset 0 as a query that is too long.
  [[nodiscard]] InputError make_limit_error() const;

 protected:
  bool extend_to(std::size_t offset) override;

 private:
  std::span<char> reserve_space();

  ReadSome read_;                   // Empty once the stream has ended.
  std::unique_ptr<char[]> buffer_;  // NOLINT(*-avoid-c-arrays): a vector would zero it.
  std::size_t capacity_ = 0;
  std::uint64_t line_number_ = 1;
};

}  // namespace tilebase
