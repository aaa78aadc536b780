#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <string_view>

namespace tilebase {

struct Utf8 {
  char32_t code = 0;
  std::size_t length = 0;  ///< 0 where the bytes are no character
};

/// The first character of a text that is not empty. The standard library's decoders are either
/// deprecated or follow the locale.
constexpr Utf8 decode_utf8(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return {lead, 1};
  if (length == 1 || length > std::min<std::size_t>(4, text.size())) return {};
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6 | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  return code < kLeast[length] || code > 0x10FFFF || surrogate ? Utf8{} : Utf8{code, length};
}

}  // namespace tilebase
