#pragma once

#include <initializer_list>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/board.hpp>
#include <vector>

namespace tilebase {

/// A board of any size, always valid. Up to 16 cells it holds a Board and allocates nothing. Cells
/// are indexed from 0 in row-major order, and the blank is tile 0.
class TILEBASE_API Grid {
 public:
  /// 1 2 3/4 5 6/7 8 0.
  Grid() = default;
  Grid(Board board) : shape_(board.shape()), board_(board) {}
  /// Takes the tiles as Board's constructor does.
  Grid(Shape shape, std::span<const int> tiles);
  Grid(Shape shape, std::initializer_list<int> tiles) : Grid(shape, std::span(tiles)) {}

  /// Reads one board as Board::parse() does.
  [[nodiscard]] static Grid parse(std::string_view text, std::optional<Shape> shape = {});

  [[nodiscard]] Shape shape() const { return shape_; }
  /// The tile in `cell`, which must be below shape().cells().
  [[nodiscard]] int operator[](int cell) const {
    return large_.empty() ? board_[cell] : large_[cell];
  }
  /// The cell of the blank.
  [[nodiscard]] int blank() const;
  [[nodiscard]] std::vector<int> tiles() const;
  /// Throws InputError past 16 cells.
  [[nodiscard]] Board board() const { return large_.empty() ? board_ : refuse_board(); }
  /// The board after `move`, or nothing if the move is illegal.
  [[nodiscard]] std::optional<Grid> moved(Move move) const;

  /// Such as "8 6 7/2 5 4/3 0 1".
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  friend class Tiles;
  [[nodiscard]] Board refuse_board() const;

  Shape shape_;
  Board board_;
  std::vector<int> large_;  // Past 16 cells.
};

TILEBASE_API std::ostream& operator<<(std::ostream& out, const Grid& grid);

/// Whether `goal` is reachable from `start`, by parity, in time linear in the cell count. Throws
/// InputError if the sizes differ.
[[nodiscard]] TILEBASE_API bool solvable(const Grid& start, const Grid& goal);

}  // namespace tilebase
