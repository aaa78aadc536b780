// The baseline and the oracle for 4x4, which shares no code with the library: recursive IDA* on
// 6-6-3 pattern databases of bytes, read for the board and for its reflection in the diagonal.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace textbook {

class Fifteen {
 public:
  using Tiles = std::array<int, 16>;

  /// Builds the tables, which takes seconds.
  Fifteen();

  /// To the goal 0 1 2 ... 15, which `start` must be able to reach.
  int distance(const Tiles& start);

 private:
  static constexpr int kGroups = 3;

  /// For each group of tiles, a hexadecimal digit for the cell of each.
  using Keys = std::array<std::uint32_t, kGroups>;

  struct Digit {
    int group;
    int unit;
  };

  void fill_table(int group, const std::vector<int>& tiles);
  [[nodiscard]] int lower_bound(const Keys& keys) const;
  void move_tile(int tile, int from, int to);
  bool reaches_goal(int blank, int came_from, int moves_left);

  std::array<std::vector<int>, 16> neighbors_;
  std::array<Digit, 16> digit_of_{};
  std::array<std::vector<std::uint8_t>, kGroups> tables_;
  Tiles board_{};
  Keys plain_{};
  Keys reflected_{};
};

}  // namespace textbook
