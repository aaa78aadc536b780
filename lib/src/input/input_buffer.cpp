#include "input/input_buffer.hpp"

#include <bit>
#include <cstring>

#include "notation/kernels/kernels.hpp"

namespace tilebase {

bool InputBuffer::extend_to(std::size_t offset) {
  while (read_ && offset >= text_.size()) {
    if (text_.size() > kMaxQueryText) throw make_limit_error();
    const std::span<char> space = reserve_space();
    const std::size_t size =
        read_(space.first(std::min(space.size(), kMaxQueryText + 1 - text_.size())));
    std::memset(space.data() + size, '\n', TextPattern::kOverread);
    text_ = {text_.data(), text_.size() + size};
    if (size == 0) read_ = nullptr;
  }
  return offset < text_.size();
}

/// Returns the space after the text, which it moves to the front of the buffer if necessary.
std::span<char> InputBuffer::reserve_space() {
  // Small enough to stay in the L2 cache between the read and the scan.
  constexpr std::size_t kReadSize = 1 << 17;
  // On some processors the kernel copies at half speed to an unaligned address.
  constexpr std::size_t kCacheLine = 64;
  const auto move_text_to = [this](char* buffer) {
    buffer += (0 - std::bit_cast<std::uintptr_t>(buffer + text_.size())) % kCacheLine;
    std::ranges::copy(text_, buffer);
    text_ = {buffer, text_.size()};
  };
  if (2 * kCacheLine + text_.size() + kReadSize + TextPattern::kOverread > capacity_) {
    capacity_ = 2 * text_.size() + kReadSize + kReadSize / 8;
    auto larger = std::make_unique_for_overwrite<char[]>(capacity_);  // NOLINT(*-c-arrays)
    move_text_to(larger.get());
    buffer_ = std::move(larger);
  } else if (text_.data() > &buffer_[kCacheLine]) {
    move_text_to(buffer_.get());
  }
  return {&buffer_[text_.data() - buffer_.get() + text_.size()], kReadSize};
}

InputBuffer::Line InputBuffer::peek_line(std::size_t begin, std::size_t limit) {
  std::size_t end = begin;
  while (end < limit && !is_line_end((*this)[end])) {
    // The padding ends the scan. strcspn is vectorized, and stops at a NUL too.
    end = std::min(limit, end + 1 + std::strcspn(text_.data() + end + 1, "\r\n"));
  }
  if (end >= limit) return {begin, end, end, true};
  return {begin, end, skip_line_end(end)};
}

void InputBuffer::consume_through(Line line) {
  for (; line.is_truncated; line = peek_line()) consume(line.end);
  consume(line.next);
}

InputError InputBuffer::make_limit_error() const {
  // The first bytes tell binary data from text. The sample must not end inside a character.
  const std::string_view sample = text_.substr(0, 256);
  if (!is_utf8(sample.substr(0, sample.find_last_of(std::string_view(" ,0\0", 4)) + 1))) {
    return make_encoding_error(line_number_);
  }
  return InputError("this row is longer than the limit of 16 MiB", {}, {.line = line_number_});
}

}  // namespace tilebase
