#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/grid.hpp>
#include <tilebase/metric.hpp>
#include <vector>

namespace tilebase {

/// Single steps of the blank, in either metric. In the multi-tile metric, a run of equal steps is
/// one move.
using Moves = std::vector<Move>;

/// One move in either metric: the blank takes `length` steps in one direction.
struct TILEBASE_API Slide {
  Move direction{};
  int length = 1;  ///< from 1 to Shape::kMaxSide

  /// The span is always valid.
  [[nodiscard]] std::span<const Move> get_steps() const;

  friend bool operator==(Slide, Slide) = default;
};

/// The number of moves in `steps`.
[[nodiscard]] TILEBASE_API std::size_t count_moves(std::span<const Move> steps, Metric metric);

/// How moves are written.
enum class Notation : std::uint8_t {
  blank,   ///< U, D, L or R for the direction of the blank
  tile,    ///< the same letters for the direction of the tile
  number,  ///< the tile that moves, with spaces between
  boards,  ///< the start and the board after each move, with " -> " between
};

/// Reads "blank", "tile", "number" or "boards".
[[nodiscard]] TILEBASE_API Notation parse_notation(std::string_view name);

/// The tie-breaking order among equally good moves. The default is alphabetical: D, L, R, U.
class TILEBASE_API MoveOrder {
 public:
  MoveOrder() = default;
  /// Reads the four letters of the blank's moves, such as "UDLR".
  [[nodiscard]] static MoveOrder parse(std::string_view letters);

  [[nodiscard]] const std::array<Move, 4>& moves() const { return moves_; }

 private:
  std::array<Move, 4> moves_{Move::down, Move::left, Move::right, Move::up};
};

/// The board after the moves. Throws InputError, which names the first illegal move.
[[nodiscard]] TILEBASE_API Grid apply_moves(const Grid& start, std::span<const Move> moves);

/// The start and the board after each move. Throws as apply_moves() does, and past 4 million tiles.
[[nodiscard]] TILEBASE_API std::vector<Grid> boards_along(const Grid& start,
                                                          std::span<const Move> moves,
                                                          Metric metric = Metric::single_tile);

/// The legal moves, in `order`.
[[nodiscard]] TILEBASE_API Moves legal_moves(const Grid& board, MoveOrder order = {});

/// The legal moves in `metric`: by direction in `order`, and then from the shortest.
[[nodiscard]] TILEBASE_API std::vector<Slide> legal_slides(const Grid& board, Metric metric,
                                                           MoveOrder order = {});

/// Applies one move to each of many boards of one size. An illegal move leaves its board unchanged
/// and sets its element of `legal` to 0 instead of 1. The spans must have equal lengths.
TILEBASE_API void step(std::span<Board> boards, std::span<const Move> moves,
                       std::span<std::uint8_t> legal);

/// Reads moves as check() does. Throws InputError for any other text, and as apply_moves() does.
[[nodiscard]] TILEBASE_API Moves parse_moves(const Grid& start, std::string_view text,
                                             Notation notation = Notation::blank,
                                             Metric metric = Metric::single_tile);

/// Formats `moves`, applied from `start`. The notation `number` throws for an illegal move.
/// In the multi-tile metric letters have counts, as in "U2RD2R", and a number is the farthest tile.
[[nodiscard]] TILEBASE_API std::string to_string(const Grid& start, std::span<const Move> moves,
                                                 Notation notation = Notation::blank,
                                                 Metric metric = Metric::single_tile);
/// Writes the same text at `out`, and returns its end. It needs three bytes for each move, or seven
/// past 16 cells, and does not write boards.
TILEBASE_API char* write_moves(char* out, const Grid& start, std::span<const Move> moves,
                               Notation notation, Metric metric = Metric::single_tile);

struct DrawOptions {
  int width = 80;      ///< boards wrap at this many columns
  bool color = false;  ///< also mark the moved tile with terminal escapes
  Notation notation = Notation::blank;
  bool svg = false;  ///< a picture on one line, for paper and for light or dark pages
  Metric metric = Metric::single_tile;
};

/// Draws `start` and the board after each move side by side, with the moved tile marked.
/// Throws as boards_along() does.
[[nodiscard]] TILEBASE_API std::string draw(const Grid& start, std::span<const Move> moves = {},
                                            const DrawOptions& options = {});

}  // namespace tilebase
