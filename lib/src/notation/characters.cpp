#include "notation/characters.hpp"

#include "util/utf8.hpp"

namespace tilebase {

SeparatorMatch match_unicode_separator(std::string_view text) {
  constexpr std::array<std::pair<char32_t, char32_t>, 8> kRanges{{
      {0x00A0, 0x00A0},  // no-break space
      {0x2000, 0x200B},  // typographic spaces
      {0x2018, 0x201F},  // curly quotes
      {0x202F, 0x202F},  // narrow no-break space
      {0x2500, 0x257F},  // box drawing
      {0x3000, 0x3001},  // ideographic space and comma
      {0xFEFF, 0xFEFF},  // byte order mark
      {0xFF0C, 0xFF0C},  // full-width comma
  }};
  const Utf8 first = decode_utf8(text);
  if (std::u32string_view(U"│┃║").contains(first.code)) return {Separator::bar, first.length};
  for (const auto& [min_code, max_code] : kRanges) {
    if (min_code <= first.code && first.code <= max_code) return {Separator::space, first.length};
  }
  return {};
}

std::string_view trim_separators(std::string_view text) {
  std::size_t begin = text.size();
  std::size_t end = 0;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t length = match_separator(text.substr(offset)).length;
    if (length == 0) {
      begin = std::min(begin, offset);
      end = offset + 1;
    }
    offset += std::max(length, 1UZ);
  }
  return begin < end ? text.substr(begin, end - begin) : text.substr(0, 0);
}

std::uint64_t count_line_ends(std::string_view text) {
  // Most text has no line end, which memchr finds out fastest.
  std::uint64_t count = text.contains('\n') ? std::ranges::count(text, '\n') : 0;
  for (std::size_t offset = 0; (offset = text.find('\r', offset) + 1) != 0;) {
    count += text.substr(offset).starts_with('\n') ? 0 : 1;
  }
  return count;
}

int get_bracket_depth(std::string_view text, int initial_depth) {
  int depth = initial_depth;
  for (const unsigned char byte : text) {
    if (kAsciiSeparators[byte] == Separator::open) ++depth;
    if (kAsciiSeparators[byte] == Separator::close && depth > 0) --depth;
  }
  return depth;
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  bool is_in_word = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const char byte = text[offset];
    const std::size_t separator_length = match_separator(text.substr(offset)).length;
    const bool is_word_byte = separator_length == 0 && (is_letter(byte) || !is_ascii(byte));
    if (is_word_byte) {
      const bool is_capital = byte != to_lower(byte);
      if (!is_in_word || (is_capital && text[offset - 1] >= 'a')) words.emplace_back();
      words.back() += to_lower(byte);
    }
    is_in_word = is_word_byte;
    offset += std::max(separator_length, 1UZ);
  }
  return words;
}

bool is_listed(std::string_view word, std::string_view list) {
  return word.size() < list.size() && !word.contains(' ') &&
         list.contains(' ' + std::string(word) + ' ');
}

bool has_listed_word(std::string_view text, std::string_view list) {
  return std::ranges::any_of(split_words(text),
                             [list](const std::string& word) { return is_listed(word, list); });
}

bool is_utf8(std::string_view text) {
  while (!text.empty() && decode_utf8(text).code != 0) text.remove_prefix(decode_utf8(text).length);
  return text.empty();
}

InputError make_encoding_error(std::uint64_t line) {
  return InputError("this is not UTF-8 text (it may be UTF-16 or binary data)",
                    "save the file as UTF-8", {.line = line});
}

}  // namespace tilebase
