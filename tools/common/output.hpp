// Buffered standard output. An iostream would cost more than the answers.
#pragma once

#include <algorithm>
#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <exception>
#include <format>
#include <string>
#include <string_view>
#include <tilebase/grid.hpp>

namespace tilebase::tools {

/// Ends a tool without a message, after Ctrl-C or when the reader of its output has gone.
class Stopped : public std::exception {
 public:
  explicit Stopped(int signal) : signal_(signal) {}
  /// What a shell reports for a program that the signal killed.
  [[nodiscard]] int status() const { return 128 + signal_; }

 private:
  int signal_;
};

template <typename Type>
concept Number = std::floating_point<Type> || (std::integral<Type> && !std::same_as<Type, bool>);

class Output {
 public:
  static constexpr std::size_t kCapacity = 1 << 16;

  /// Where at most kCapacity bytes may be written, before advance_to() their end.
  char* reserve(std::size_t bytes) {
    if (size_ + bytes > kCapacity) flush();
    return buffer_.data() + size_;
  }
  Output& advance_to(const char* end) {
    size_ = end - buffer_.data();
    return *this;
  }

  Output& operator<<(std::string_view text) {
    if (text.size() > kCapacity) {
      return *this << text.substr(0, kCapacity) << text.substr(kCapacity);
    }
    return advance_to(std::copy_n(text.data(), text.size(), reserve(text.size())));
  }
  Output& operator<<(char letter) { return *this << std::string_view(&letter, 1); }
  Output& operator<<(Board board) { return advance_to(board.write(reserve(Board::kMaxText))); }
  Output& operator<<(const Grid& grid) {
    return grid.shape().fits_board() ? *this << grid.board() : *this << grid.to_string();
  }
  Output& operator<<(Number auto number) {
    char* const out = reserve(kMaxNumber);
    return advance_to(std::to_chars(out, out + kMaxNumber, +number).ptr);
  }

  /// Throws IoError or Stopped.
  void flush();

 private:
  static constexpr std::size_t kMaxNumber = 24;

  std::array<char, kCapacity> buffer_;
  std::size_t size_ = 0;
};

}  // namespace tilebase::tools
