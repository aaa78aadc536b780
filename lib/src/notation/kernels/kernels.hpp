// The SIMD kernels that convert text to boards.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tilebase/board.hpp>

#include "platform/simd_target.hpp"

namespace tilebase {

/// The text of one query with its tiles left open, to match the queries that follow it.
struct TextPattern {
  static constexpr std::size_t kPiece = 16;
  /// Matching reads at most this far past the last query.
  static constexpr std::size_t kOverread = 32;
  /// The tiles 10 and 11. A pattern holds one byte for each, and the text has two digits.
  static constexpr std::size_t kTens = 2;

  /// A board, with the text around it.
  struct BoardText {
    static constexpr std::size_t kMaxLength = 192;

    std::size_t offset = 0;
    std::size_t length = 0;
    std::array<std::uint8_t, kMaxLength> text{};
    std::array<std::uint8_t, kMaxLength> fixed{};  ///< 0xFF where the text must be the same
    /// For each piece of the text, the byte that each cell takes, or 0x80.
    std::array<std::uint8_t, kMaxLength> picks{};
  };

  std::size_t length = 0;
  std::uint8_t blank = '0';
  bool has_goal = false;
  std::array<BoardText, 2> boards;
};

struct TextKernels {
  /// How many of these unchecked boards, from the first on, are permutations.
  std::size_t (*count_valid)(const Board* boards, std::size_t count);
  /// Converts up to `count` queries that follow the pattern into unchecked boards, and returns
  /// how many. `goals` is scratch space where the pattern has none.
  std::size_t (*match_text)(const TextPattern& pattern, const char* text, std::size_t count,
                            Board* starts, Board* goals);
};

namespace portable {
const TextKernels& get_text_kernels(Shape shape);
}
namespace avx2 {
const TextKernels& get_text_kernels(Shape shape);
}
namespace avx512 {
const TextKernels& get_text_kernels(Shape shape);
}

/// `shape` must have a table.
inline const TextKernels& get_text_kernels(Shape shape) {
  return TILEBASE_ON_SIMD_TARGET(get_text_kernels(shape));
}

}  // namespace tilebase
