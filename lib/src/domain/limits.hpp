// Size checks and their errors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tilebase/error.hpp>
#include <tilebase/shape.hpp>

namespace tilebase {

InputError make_invalid_shape_error(std::int64_t rows, std::int64_t cols);
InputError make_unexpected_shape_error(Shape written, Shape expected);
InputError make_size_mismatch_error(Shape start, Shape goal);

// Each of these throws InputError if its requirement is not met.
inline void require_same_shape(Shape start, Shape goal) {
  if (start != goal) throw make_size_mismatch_error(start, goal);
}
void require_same_length(std::size_t board_count, std::size_t size, const char* name);
void require_board_size(Shape shape);
void require_table_size(Shape shape);
/// None, or at least 1.
void require_node_limit(std::optional<std::uint64_t> limit);

}  // namespace tilebase
