// Walk for up to 16 cells, and several times faster: the board stays in a register, and the blank
// is a rotating mask.
#pragma once

#include <array>
#include <bit>

#include "domain/packed_board.hpp"

namespace tilebase {

class SmallWalk {
 public:
  explicit SmallWalk(Board start)
      : shape_(start.shape()),
        cells_(PackedBoard::cells(start)),
        blank_(nibbles::put(15, nibbles::find_zero(cells_))) {
    const unsigned row = 4 * shape_.cols();
    const Nibbles top = nibbles::first(~Nibbles{0}, shape_.cols());
    const Nibbles left = kLeftColumns[shape_.cols()];
    walls_ = {top << (row * (shape_.rows() - 1)), left, left << (row - 4), top};
    rotations_ = {row, 64 - 4, 4, 64 - row};
  }

  [[nodiscard]] Board grid() const { return PackedBoard::pack(shape_, cells_); }

  /// Applies the move, or returns 0 if it is illegal.
  int step(Move move) {
    const auto direction = static_cast<std::size_t>(move);
    if ((blank_ & walls_[direction]) != 0) return 0;
    const auto rotation = static_cast<int>(rotations_[direction] % 64);
    blank_ = std::rotl(blank_, rotation);
    cells_ = (cells_ & ~blank_) | std::rotr(cells_ & blank_, rotation);
    return 1;
  }

 private:
  /// By the number of columns, the first cell of each row.
  static constexpr auto kLeftColumns = [] {
    std::array<Nibbles, Shape::kMaxCells / 2 + 1> masks{};
    for (int cols = 2; cols < std::ssize(masks); ++cols) {
      for (int cell = 0; cell < Shape::kMaxCells; cell += cols) {
        masks[cols] |= nibbles::put(15, cell);
      }
    }
    return masks;
  }();

  Shape shape_;
  Nibbles cells_;
  Nibbles blank_;
  std::array<Nibbles, 4> walls_{};  // By move, like the rotations.
  std::array<unsigned, 4> rotations_{};
};

}  // namespace tilebase
