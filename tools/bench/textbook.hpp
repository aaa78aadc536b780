// What the best contest solutions do, plainly. It is the baseline of every speed figure and the
// oracle of the tests, so it shares no code with the library.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace textbook {

inline constexpr int kCells = 9;
inline constexpr int kArrangements = 362880;

using Tiles = std::array<std::uint8_t, kCells>;

struct Pair {
  Tiles start;
  Tiles goal;
};

/// The distance of every arrangement from `goal` by Cantor rank, or -1.
std::vector<std::int8_t> search(const Tiles& goal);

class Table {
 public:
  /// One search for each cell of the blank.
  Table();

  [[nodiscard]] int distance(const Tiles& start, const Tiles& goal) const;
  void distances(std::span<const Pair> pairs, std::span<std::int8_t> out) const;
  /// The search from the goal that has its tiles in order around this blank.
  [[nodiscard]] std::span<const std::int8_t> by_rank(int blank) const { return by_blank_[blank]; }

 private:
  std::array<std::vector<std::int8_t>, kCells> by_blank_;
};

}  // namespace textbook
