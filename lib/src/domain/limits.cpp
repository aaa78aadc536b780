#include "domain/limits.hpp"

#include "util/format.hpp"

namespace tilebase {

InputError make_invalid_shape_error(std::int64_t rows, std::int64_t cols) {
  const std::string size = std::to_string(rows) + 'x' + std::to_string(cols);
  if (rows < 2 || cols < 2) {
    return InputError(size + " is not a valid size; expected at least 2 rows and 2 columns");
  }
  return InputError(size + " is too large: the limit is " + format_count(Shape::kMaxSide, "row") +
                    " and as many columns");
}

InputError make_unexpected_shape_error(Shape written, Shape expected) {
  return InputError("this board is " + written.to_string() + " where " + expected.to_string() +
                    " is expected");
}

InputError make_size_mismatch_error(Shape start, Shape goal) {
  return InputError("the start is " + start.to_string() + " but the goal is " + goal.to_string());
}

void require_same_length(std::size_t board_count, std::size_t size, const char* name) {
  if (size == board_count) return;
  throw InputError(format_text("`{}.size()` is {}; expected one element for each board ({})", name,
                               size, board_count));
}

void require_board_size(Shape shape) {
  if (shape.fits_board()) return;
  throw InputError(shape.to_string() + " is too large for a Board; expected at most 16 cells",
                   "use a Grid");
}

void require_table_size(Shape shape) {
  if (shape.has_table()) return;
  const std::string states =
      shape.fits_board() ? format_number(shape.states()) : std::to_string(shape.cells()) + "!/2";
  throw InputError(shape.to_string() + " has " + states +
                   " states for each goal, too many for a tablebase; expected at most 12 cells");
}

void require_node_limit(std::optional<std::uint64_t> limit) {
  if (limit == 0) throw InputError("the node limit is 0; expected at least 1");
}

}  // namespace tilebase
