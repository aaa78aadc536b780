#include <algorithm>
#include <charconv>
#include <tilebase/error.hpp>
#include <tilebase/shape.hpp>

#include "domain/limits.hpp"

namespace tilebase {

Shape Shape::parse(std::string_view text) {
  const char* const end = text.data() + text.size();
  int rows = 0;
  int cols = 0;
  const auto [cross, rows_error] = std::from_chars(text.data(), end, rows);
  if (rows_error == std::errc{} && cross != end && (*cross == 'x' || *cross == 'X')) {
    const auto [rest, cols_error] = std::from_chars(cross + 1, end, cols);
    if (cols_error == std::errc{} && rest == end) return {rows, cols};
  }
  throw InputError(quote(text) + " is not a size; expected ROWSxCOLUMNS, such as 3x4");
}

std::string Shape::to_string() const { return std::to_string(rows_) + 'x' + std::to_string(cols_); }

Shape Shape::of_rows(std::size_t rows, std::size_t cols, std::optional<Shape> given) {
  if (std::max(rows, cols) > kMaxSide) refuse(rows, cols);
  const Shape shape(rows, cols);
  if (shape != given.value_or(shape)) throw make_unexpected_shape_error(shape, *given);
  return shape;
}

void Shape::refuse(std::int64_t rows, std::int64_t cols) {
  throw make_invalid_shape_error(rows, cols);
}

}  // namespace tilebase
