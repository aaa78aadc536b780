#include "bench/textbook_fifteen.hpp"

#include <cstdlib>
#include <utility>

namespace textbook {
namespace {

int reflect(int cell) { return 4 * (cell % 4) + cell / 4; }

/// The value of the digit of `key` that is `cell`, or 0.
int get_digit_unit(std::uint32_t key, std::size_t digits, int cell) {
  for (int unit = 1; digits-- > 0; unit *= 16, key /= 16) {
    if (std::cmp_equal(key % 16, cell)) return unit;
  }
  return 0;
}

}  // namespace

Fifteen::Fifteen() {
  for (int cell = 0; cell < 16; ++cell) {
    for (int other = 0; other < 16; ++other) {
      if (std::abs(cell / 4 - other / 4) + std::abs(cell % 4 - other % 4) == 1) {
        neighbors_[cell].push_back(other);
      }
    }
  }
  fill_table(0, {3, 7, 11});
  fill_table(1, {1, 2, 4, 5, 6, 8});
  fill_table(2, {9, 10, 12, 13, 14, 15});
}

/// Breadth first from the goal. A move of any other tile costs nothing, and so stays in its level.
void Fifteen::fill_table(int group, const std::vector<int>& tiles) {
  std::uint32_t goal_key = 0;
  int keys = 1;
  for (const int tile : tiles) {
    digit_of_[tile] = {group, keys};
    goal_key += tile * keys;
    keys *= 16;
  }
  tables_[group].resize(keys);
  std::vector<std::uint16_t> blanks_seen(keys);
  std::vector<std::pair<std::uint32_t, int>> level{{goal_key, 0}};
  for (std::uint8_t moves = 0; !level.empty(); ++moves) {
    std::vector<std::pair<std::uint32_t, int>> next_level;
    while (!level.empty()) {
      const auto [key, blank] = level.back();
      level.pop_back();
      if (blanks_seen[key] == 0) tables_[group][key] = moves;
      if ((blanks_seen[key] >> blank & 1) != 0) continue;
      blanks_seen[key] |= 1 << blank;
      for (const int cell : neighbors_[blank]) {
        const int unit = get_digit_unit(key, tiles.size(), cell);
        (unit == 0 ? level : next_level).emplace_back(key + (blank - cell) * unit, cell);
      }
    }
    level = std::move(next_level);
  }
}

int Fifteen::lower_bound(const Keys& keys) const {
  return tables_[0][keys[0]] + tables_[1][keys[1]] + tables_[2][keys[2]];
}

void Fifteen::move_tile(int tile, int from, int to) {
  const Digit plain = digit_of_[tile];
  const Digit reflected = digit_of_[reflect(tile)];
  plain_[plain.group] += (to - from) * plain.unit;
  reflected_[reflected.group] += (reflect(to) - reflect(from)) * reflected.unit;
  board_[to] = tile;
}

bool Fifteen::reaches_goal(int blank, int came_from, int moves_left) {
  if (lower_bound(plain_) > moves_left || lower_bound(reflected_) > moves_left) return false;
  if (moves_left == 0) return true;
  bool reached = false;
  for (const int cell : neighbors_[blank]) {
    if (cell == came_from) continue;
    const int tile = board_[cell];
    move_tile(tile, cell, blank);
    reached = reaches_goal(cell, blank, moves_left - 1);
    if (reached) break;
    move_tile(tile, blank, cell);
  }
  return reached;
}

int Fifteen::distance(const Tiles& start) {
  plain_ = reflected_ = {};
  int blank = 0;
  for (int cell = 0; cell < 16; ++cell) {
    if (start[cell] == 0) {
      blank = cell;
    } else {
      move_tile(start[cell], 0, cell);
    }
  }
  int moves = (blank / 4 + blank % 4) % 2;
  while (!reaches_goal(blank, -1, moves)) moves += 2;
  return moves;
}

}  // namespace textbook
