#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/api.hpp>

namespace tilebase {

/// The size of a board: from 2 to 1,000 rows, and as many columns.
class TILEBASE_API Shape {
 public:
  static constexpr int kMaxSide = 1000;
  /// The most that a Board holds. A Grid holds any size.
  static constexpr int kMaxCells = 16;
  static constexpr int kMaxTableCells = 12;

  /// 3x3.
  constexpr Shape() = default;
  /// Throws InputError for an invalid size.
  constexpr Shape(int rows, int cols) : rows_(rows), cols_(cols) {
    if (!exists(rows, cols)) refuse(rows, cols);
  }
  /// Reads rows x columns, such as "3x4".
  [[nodiscard]] static Shape parse(std::string_view text);
  /// The size of a flat list of this many tiles: `given`, or else the square. Throws InputError,
  /// with the sizes that would fit, where that has another number of cells or is 2x2.
  [[nodiscard]] static Shape of_list(std::size_t tiles, std::optional<Shape> given = {});
  /// The same for the tiles themselves. The error then names a missing or repeated tile, and only
  /// sizes that make the board valid.
  [[nodiscard]] static Shape of_list(std::span<const int> tiles, std::optional<Shape> given = {});
  /// The size given by explicit rows. Throws InputError if it differs from `given`.
  [[nodiscard]] static Shape of_rows(std::size_t rows, std::size_t cols,
                                     std::optional<Shape> given = {});

  [[nodiscard]] static constexpr bool exists(int rows, int cols) {
    return rows >= 2 && cols >= 2 && rows <= kMaxSide && cols <= kMaxSide;
  }

  [[nodiscard]] constexpr int rows() const { return rows_; }
  [[nodiscard]] constexpr int cols() const { return cols_; }
  [[nodiscard]] constexpr int cells() const { return rows_ * cols_; }
  [[nodiscard]] constexpr Shape transposed() const { return {cols_, rows_}; }
  [[nodiscard]] constexpr bool fits_board() const { return cells() <= kMaxCells; }
  /// Whether a tablebase can be built for this size.
  [[nodiscard]] constexpr bool has_table() const { return cells() <= kMaxTableCells; }
  /// Whether every distance is found, with no node limit: up to 12 cells, and on 4x4.
  [[nodiscard]] constexpr bool is_always_exact() const {
    return has_table() || (rows_ == 4 && cols_ == 4);
  }
  /// The number of boards that can reach a goal: half of all permutations. Above 20 cells, where
  /// that overflows, the maximum of the type.
  [[nodiscard]] constexpr std::uint64_t states() const {
    if (cells() > 20) return UINT64_MAX;
    std::uint64_t product = 1;
    for (int factor = 3; factor <= cells(); ++factor) product *= static_cast<unsigned>(factor);
    return product;
  }
  [[nodiscard]] std::string to_string() const;

  friend constexpr bool operator==(Shape, Shape) = default;

 private:
  friend class Board;
  struct Checked {};

  constexpr Shape(int rows, int cols, Checked /*already*/) : rows_(rows), cols_(cols) {}
  [[noreturn]] static void refuse(std::int64_t rows, std::int64_t cols);

  int rows_ = 3;
  int cols_ = 3;
};

}  // namespace tilebase
