#include <algorithm>
#include <tilebase/wording.hpp>

#include "util/format.hpp"
#include "util/utf8.hpp"

namespace tilebase {
namespace {

/// Control characters, and the marks that reorder the text around them.
bool is_terminal_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string substitute_arguments(std::string_view pattern,
                                 std::initializer_list<FormatArgument> arguments) {
  std::string text;
  for (const FormatArgument& argument : arguments) {
    const std::size_t position = pattern.find("{}");
    text.append(pattern.substr(0, position)).append(argument.text);
    pattern.remove_prefix(position + 2);
  }
  return text.append(pattern);
}

std::string printable(std::string_view text) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
  std::string shown(text.begin(), std::ranges::find_if_not(text, is_plain));
  text.remove_prefix(shown.size());
  while (!text.empty()) {
    const Utf8 character = decode_utf8(text);
    if (character.length > 0 && !is_terminal_control(character.code)) {
      shown += text.substr(0, character.length);
      text.remove_prefix(character.length);
    } else {
      constexpr std::string_view kHexDigits = "0123456789abcdef";
      const auto byte = static_cast<unsigned char>(text.front());
      shown += {'\\', 'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
      text.remove_prefix(1);
    }
  }
  return shown;
}

std::string format_number(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string format_count(std::uint64_t count, std::string_view noun) {
  std::string text = format_number(count);
  (text += ' ') += noun;
  if (count != 1) text += 's';
  return text;
}

std::string quote(std::string_view text) {
  constexpr std::size_t kMaxLength = 40;
  return '"' + printable(text.substr(0, kMaxLength)) + (text.size() > kMaxLength ? "...\"" : "\"");
}

}  // namespace tilebase
