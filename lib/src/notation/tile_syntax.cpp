#include "notation/tile_syntax.hpp"

#include <charconv>
#include <tilebase/error.hpp>
#include <utility>

#include "notation/characters.hpp"
#include "util/format.hpp"
#include "util/utf8.hpp"

namespace tilebase {
namespace {

constexpr std::string_view kMiddleDot = "·";

/// Works on the digits, since a double would round 8.00000000000000000001 to a tile.
int parse_exact_integer(std::string_view text) {
  const std::size_t mantissa_end = std::min(text.find_first_of("eE"), text.size());
  int exponent = 0;
  if (mantissa_end < text.size()) {
    std::string_view power = text.substr(mantissa_end + 1);
    if (power.starts_with('+')) power.remove_prefix(1);
    const auto [end, error] = std::from_chars(power.data(), power.data() + power.size(), exponent);
    if (error != std::errc{} || end != power.data() + power.size()) return kNoTile;
  }
  std::string digits(text.substr(0, mantissa_end));
  const std::size_t point = std::min(digits.find('.'), digits.size());
  digits.erase(point, 1);
  if (point == 0 || !std::ranges::all_of(digits, is_digit)) return kNoTile;
  const std::size_t first = digits.find_first_not_of('0');
  if (first == std::string::npos) return 0;
  const std::int64_t integer_digits = exponent + static_cast<std::int64_t>(point) - first;
  digits = digits.substr(first, digits.find_last_not_of('0') + 1 - first);
  if (integer_digits < std::ssize(digits) || std::cmp_greater(integer_digits, kMaxTileDigits)) {
    return kNoTile;
  }
  digits.resize(integer_digits, '0');
  return std::stoi(digits);
}

}  // namespace

int parse_single_tile(std::string_view token, std::string_view blank) {
  if (token.empty()) return kNoTile;
  if (token.size() <= kMaxTileDigits && std::ranges::all_of(token, is_digit)) {
    return std::ranges::fold_left(token, 0,
                                  [](int sum, char digit) { return 10 * sum + digit - '0'; });
  }
  if (is_digit(token[0])) return parse_exact_integer(token);
  const bool is_blank = token == blank || (token.size() == 1 && is_blank_symbol(token[0])) ||
                        token == kMiddleDot || token.find_first_not_of('_') == std::string::npos ||
                        equals_ignore_case(token, "none") || equals_ignore_case(token, "null") ||
                        (token[0] == '-' && parse_exact_integer(token.substr(1)) == 1);
  return is_blank ? 0 : kNoTile;
}

int pop_packed_tile(std::string_view& token, std::string_view blank) {
  const char first = to_lower(token[0]);
  if (is_digit(first)) {
    token.remove_prefix(1);
    return first - '0';
  }
  for (const std::string_view symbol : {blank, kMiddleDot}) {
    if (symbol.empty() || !token.starts_with(symbol)) continue;
    token.remove_prefix(symbol.size());
    return 0;
  }
  token.remove_prefix(std::max(decode_utf8(token).length, 1UZ));
  if (first >= 'a' && first <= 'f') return first - 'a' + 10;
  return is_blank_symbol(first) ? 0 : kNoTile;
}

std::size_t match_spreadsheet_error(std::string_view text) {
  for (const std::string_view error : {"#N/A", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#DIV/0!",
                                       "#NULL!", "#SPILL!", "#CALC!", "#ERROR!"}) {
    if (text.starts_with(error)) return error.size();
  }
  // A field of only "#" marks a value that is wider than its column.
  const std::size_t end = text.find_first_not_of('#');
  return end > 1 && end < text.size() && std::string_view(",;\t").contains(text[end]) ? end : 0;
}

void require_valid_blank(std::string_view blank) {
  for (std::size_t offset = 0; offset < blank.size(); ++offset) {
    if (is_digit(blank[offset]) || match_separator(blank.substr(offset)).length > 0) {
      throw InputError(
          format_text("{} cannot be the blank: it contains a digit or a separator", quote(blank)));
    }
  }
}

}  // namespace tilebase
