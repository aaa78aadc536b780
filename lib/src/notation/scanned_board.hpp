// The cells of a board as they were written, before any validation.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <tilebase/error.hpp>
#include <tilebase/shape.hpp>
#include <vector>

#include "notation/tile_syntax.hpp"
#include "notation/tokenizer.hpp"

namespace tilebase {

/// What the context of a board says about its text.
struct BoardHints {
  std::optional<Shape> flat_shape;  ///< of a flat list, which is otherwise a square
  bool is_fixed = false;            ///< any shape but `flat_shape` is an error
  std::optional<Shape> grid_shape;  ///< of a board with one row on each line
  bool has_tail = false;            ///< other text may follow on the board's last line
  bool stops_early = false;         ///< a first line that is a board with its blank is no top row
  bool ignores_line_ends = false;
  bool takes_all = false;  ///< all of the text is the board
};

struct ScannedCell {
  int tile = kNoTile;
  std::uint32_t begin = 0;  ///< of its token
  std::uint32_t end = 0;
  std::uint8_t empty_count = 0;  ///< empty fields before it, of which one may be the blank
  bool ends_token = true;
  Gap gap;
  Cursor next;  ///< after the gap
};

struct ScannedBoard {
  std::vector<ScannedCell> cells;
  std::vector<std::size_t> row_ends;  ///< indices into `cells`; empty for a flat list
  std::optional<Shape> shape;         ///< nothing if the cells fill no shape
  bool is_packed = false;
  bool is_unclosed = false;
  bool is_ambiguous = false;  ///< a wrapped list that is a square, but whose lines show `shape`
  bool reached_end = false;   ///< of the text, while looking for a cell

  [[nodiscard]] std::span<const ScannedCell> get_row(std::size_t row) const {
    const std::size_t begin = row == 0 ? 0 : row_ends[row - 1];
    return std::span(cells).subspan(begin, row_ends[row] - begin);
  }
};

/// The index at which `row` has room for the blank: an empty field at either end, a run of tabs, or
/// a gap in the alignment. `full_row` is a complete row of the same board, or empty.
std::optional<std::size_t> find_implicit_blank(std::string_view text,
                                               std::span<const ScannedCell> row,
                                               std::span<const ScannedCell> full_row);

/// The likeliest reason why the cells are no board. The error's line counts from the start of
/// `text`.
InputError diagnose_board(std::string_view text, const ScannedBoard& board,
                          const BoardHints& hints);

}  // namespace tilebase
