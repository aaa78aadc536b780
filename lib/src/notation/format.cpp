// Boards and moves as text.
#include <array>
#include <charconv>
#include <cstring>
#include <ostream>
#include <tilebase/moves.hpp>

#include "domain/packed_board.hpp"
#include "domain/walk.hpp"

namespace tilebase {
namespace {

constexpr std::size_t kMaxTile = 6;

/// Writes the tile and one more byte, and returns a pointer to that byte.
char* write_tile(char* out, int tile) {
  if (tile >= Shape::kMaxCells) return std::to_chars(out, out + kMaxTile, tile).ptr;
  constexpr std::string_view kNumbers = "0 1 2 3 4 5 6 7 8 9 101112131415";
  std::memcpy(out, &kNumbers[std::size_t{2} * tile], 2);
  return out + (tile < 10 ? 1 : 2);
}

char* write_rows(char* out, Shape shape, const auto& next_tile) {
  for (int row = 0; row < shape.rows(); ++row) {
    for (int col = 0; col < shape.cols(); ++col) {
      out = write_tile(out, next_tile());
      *out++ = ' ';
    }
    out[-1] = '/';
  }
  return out - 1;
}

}  // namespace

char* Board::write(char* out) const {
  Nibbles cells = PackedBoard::cells(*this);
  return write_rows(out, shape(), [&] { return nibbles::at(std::exchange(cells, cells >> 4), 0); });
}

std::string Grid::to_string() const {
  std::string text((kMaxTile + 1) * shape_.cells(), ' ');
  int cell = 0;
  text.resize(write_rows(text.data(), shape_, [&] { return (*this)[cell++]; }) - text.data());
  return text;
}

std::ostream& operator<<(std::ostream& out, const Grid& grid) { return out << grid.to_string(); }

std::string Board::to_string() const {
  std::array<char, kMaxText> text{};
  return {text.data(), write(text.data())};
}

std::ostream& operator<<(std::ostream& out, Board board) { return out << board.to_string(); }

char* write_moves(char* out, const Grid& start, std::span<const Move> moves, Notation notation,
                  Metric metric) {
  if (notation == Notation::boards) {
    throw InputError("write_moves does not support Notation::boards; use to_string");
  }
  if (notation != Notation::number && metric == Metric::single_tile) {
    for (const Move move : moves) *out++ = get_move_letter(move, notation);
    return out;
  }
  if (notation != Notation::number) {
    while (!moves.empty()) {
      const std::span<const Move> steps = take_move(moves, metric);
      *out++ = get_move_letter(steps[0], notation);
      // A count has fewer digits than its run has steps.
      if (steps.size() > 1) out = std::to_chars(out, out + steps.size() - 1, steps.size()).ptr;
    }
    return out;
  }
  if (moves.empty()) return out;
  Walk walk(start);
  while (!moves.empty()) {
    int tile = 0;
    for (const Move step : take_move(moves, metric)) tile = walk.legal_step(step);
    out = write_tile(out, tile);
    *out++ = ' ';
  }
  return out - 1;
}

std::string to_string(const Grid& start, std::span<const Move> moves, Notation notation,
                      Metric metric) {
  if (notation == Notation::boards) {
    std::string text;
    for (const Grid& board : boards_along(start, moves, metric)) {
      text += (text.empty() ? "" : " -> ") + board.to_string();
    }
    return text;
  }
  std::string text((notation == Notation::number ? kMaxTile + 1 : 1) * moves.size(), ' ');
  text.resize(write_moves(text.data(), start, moves, notation, metric) - text.data());
  return text;
}

}  // namespace tilebase
