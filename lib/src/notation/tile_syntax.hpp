// The value of one token. `blank` is the user's additional symbol for the blank, or empty.
#pragma once

#include <cstddef>
#include <string_view>

namespace tilebase {

inline constexpr int kNoTile = -1;
/// No tile of the largest board has more digits.
inline constexpr std::size_t kMaxTileDigits = 7;

constexpr bool is_blank_symbol(char byte) { return std::string_view("xX_.*-#").contains(byte); }

/// The token as one tile, with 0 for the blank, or kNoTile.
int parse_single_tile(std::string_view token, std::string_view blank);

/// Removes the first character of packed tiles such as "413x26", and returns its tile or kNoTile.
int pop_packed_tile(std::string_view& token, std::string_view blank);

/// The length of the spreadsheet error value at the start of `text`, such as #N/A, or 0.
std::size_t match_spreadsheet_error(std::string_view text);

/// Throws InputError if `blank` could not be told from tiles or separators.
void require_valid_blank(std::string_view blank);

}  // namespace tilebase
