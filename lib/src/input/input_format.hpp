// The format of an input, which its first lines determine once.
#pragma once

#include "input/column_map.hpp"
#include "input/input_buffer.hpp"
#include "input/titles.hpp"

namespace tilebase {

struct InputFormat {
  enum class Kind : std::uint8_t { plain, table, json };

  Kind kind = Kind::plain;
  bool has_header = false;
  ColumnMap columns;
  char delimiter = ',';
  TitleClaims titles;
  bool is_first_row_ambiguous = false;  ///< it counts up, as a header of numbers does
};

/// Consumes the titles and the header, and reads no further than it must. Throws InputError for a
/// line that cannot stand before the first board.
InputFormat detect_format(InputBuffer& input, const ReadOptions& options);

}  // namespace tilebase
