// Character classes and small string functions that the parsers share.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tilebase/error.hpp>
#include <utility>
#include <vector>

namespace tilebase {

enum class Separator : std::uint8_t { none, space, tab, comma, bar, slash, open, close, line_end };

struct SeparatorMatch {
  Separator kind = Separator::none;
  std::size_t length = 0;
};

inline constexpr auto kAsciiSeparators = [] {
  std::array<Separator, 256> kinds{};
  const auto set_kind = [&kinds](std::string_view bytes, Separator kind) {
    for (const unsigned char byte : bytes) kinds[byte] = kind;
  };
  set_kind(" \v\f\"'`+=", Separator::space);
  set_kind("\t", Separator::tab);
  set_kind(",;", Separator::comma);
  set_kind("|", Separator::bar);
  set_kind("/", Separator::slash);
  set_kind("([{", Separator::open);
  set_kind(")]}", Separator::close);
  set_kind("\r\n", Separator::line_end);
  return kinds;
}();

constexpr bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }
constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }
constexpr bool is_letter(char byte) { return (byte | 32) >= 'a' && (byte | 32) <= 'z'; }
constexpr bool is_line_end(char byte) { return byte == '\n' || byte == '\r'; }
constexpr char to_lower(char byte) { return is_letter(byte) ? static_cast<char>(byte | 32) : byte; }

constexpr bool equals_ignore_case(std::string_view left, std::string_view right) {
  return std::ranges::equal(left, right, {}, to_lower, to_lower);
}

SeparatorMatch match_unicode_separator(std::string_view text);

/// The separator at the start of `text`, which must not be empty.
inline SeparatorMatch match_separator(std::string_view text) {
  if (!is_ascii(text[0])) return match_unicode_separator(text);
  const Separator kind = kAsciiSeparators[static_cast<unsigned char>(text[0])];
  return {kind, kind == Separator::none ? 0UZ : 1UZ};
}

std::string_view trim_separators(std::string_view text);

/// LF, CRLF and CR each count once.
std::uint64_t count_line_ends(std::string_view text);

/// The bracket depth after `text`. A closing bracket at depth 0 is ignored.
int get_bracket_depth(std::string_view text, int initial_depth = 0);

/// The runs of letters in lower case. camelCase is split too.
std::vector<std::string> split_words(std::string_view text);

/// Whether `word` is in `list`, in which each entry has a space on both sides.
bool is_listed(std::string_view word, std::string_view list);
bool has_listed_word(std::string_view text, std::string_view list);

/// Whether `text` is UTF-8 without NUL, which rules out UTF-16 and binary data.
bool is_utf8(std::string_view text);
InputError make_encoding_error(std::uint64_t line = 0);

}  // namespace tilebase
