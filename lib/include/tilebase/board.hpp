#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/shape.hpp>

namespace tilebase {

/// The direction in which the blank moves, in alphabetical order.
enum class Move : std::uint8_t { down, left, right, up };

[[nodiscard]] constexpr Move opposite(Move move) {
  return static_cast<Move>(3 - static_cast<int>(move));
}

/// An arrangement of the tiles 1 to cells - 1 and the blank, 0, on up to 16 cells. It is eight
/// bytes, trivially copyable and always valid. Cells are numbered from 0 in row-major order.
class TILEBASE_API Board {
 public:
  /// The buffer size that write() requires.
  static constexpr std::size_t kMaxText = 40;

  /// 1 2 3/4 5 6/7 8 0.
  constexpr Board() = default;
  /// Takes the tiles in row-major order. The blank is 0, -1, or the number of cells if there is no
  /// other blank. Throws InputError, which names the invalid tile.
  Board(Shape shape, std::span<const int> tiles);
  Board(Shape shape, std::initializer_list<int> tiles) : Board(shape, std::span(tiles)) {}

  /// Parses one board in any syntax of docs/input.md. A flat list has the size `shape`, or else 3x3
  /// or 4x4; explicit rows must agree with `shape`.
  [[nodiscard]] static Board parse(std::string_view text, std::optional<Shape> shape = {});

  /// Fills `boards` from one byte per tile, with 0 as the blank, several times faster than the
  /// constructor. Stops at the first invalid board, and returns the number filled.
  [[nodiscard]] static std::size_t from_bytes(Shape shape, std::span<const std::uint8_t> tiles,
                                              std::span<Board> boards);

  /// The inverse, for boards of one size.
  static void to_bytes(std::span<const Board> boards, std::span<std::uint8_t> tiles);

  [[nodiscard]] constexpr Shape shape() const {
    return {static_cast<int>(bits_ >> 59 & 7) + 1, static_cast<int>(bits_ >> 56 & 7) + 1,
            Shape::Checked{}};
  }
  /// The tile in `cell`, which must be below shape().cells().
  [[nodiscard]] int operator[](int cell) const;
  /// The cell of the blank.
  [[nodiscard]] int blank() const;
  /// The board after `move`, or nothing if the move is illegal.
  [[nodiscard]] std::optional<Board> moved(Move move) const;

  /// Such as "8 6 7/2 5 4/3 0 1".
  [[nodiscard]] std::string to_string() const;
  /// Writes the same text into kMaxText bytes at `out`, and returns its end.
  char* write(char* out) const;

  /// The order is total, and has no other meaning.
  friend constexpr auto operator<=>(Board, Board) = default;

 private:
  friend struct PackedBoard;
  friend struct std::hash<Board>;

  std::uint64_t bits_ = 0x1200'0000'8765'4321;
};

TILEBASE_API std::ostream& operator<<(std::ostream& out, Board board);

/// Whether `goal` is reachable from `start`, by inversion parity. Needs no database. Throws
/// InputError if the sizes differ.
[[nodiscard]] TILEBASE_API bool solvable(Board start, Board goal);

/// The index of the board, from 0, among all permutations of its size in lexicographic order.
[[nodiscard]] TILEBASE_API std::uint64_t cantor_rank(Board board);
/// The inverse of cantor_rank(). Throws InputError for a rank past the last.
[[nodiscard]] TILEBASE_API Board cantor_unrank(Shape shape, std::uint64_t rank);

/// Relabels the tiles of `board` with the mapping that sorts the tiles of `goal` around its blank.
/// Relabeling both boards of a query preserves its distance.
[[nodiscard]] TILEBASE_API Board relabel(Board board, Board goal);

}  // namespace tilebase

template <>
struct std::hash<tilebase::Board> {
  std::size_t operator()(tilebase::Board board) const noexcept {
    return std::hash<std::uint64_t>{}(board.bits_);
  }
};
