#include "bench/textbook.hpp"

#include <queue>
#include <utility>

namespace textbook {
namespace {

int rank(const Tiles& tiles) {
  constexpr std::array kFactorials{40320, 5040, 720, 120, 24, 6, 2, 1, 1};
  int total = 0;
  for (int i = 0; i < kCells; ++i) {
    int smaller = 0;
    for (int j = i + 1; j < kCells; ++j) smaller += tiles[j] < tiles[i] ? 1 : 0;
    total += smaller * kFactorials[i];
  }
  return total;
}

}  // namespace

std::vector<std::int8_t> search(const Tiles& goal) {
  constexpr std::array<std::pair<int, int>, 4> kSteps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  std::vector<std::int8_t> distances(kArrangements, -1);
  std::queue<std::pair<Tiles, std::int8_t>> queue;
  distances[rank(goal)] = 0;
  for (queue.emplace(goal, 0); !queue.empty(); queue.pop()) {
    const auto [tiles, distance] = queue.front();
    int blank = 0;
    while (tiles[blank] != 0) ++blank;
    for (const auto& [down, right] : kSteps) {
      const int row = blank / 3 + down;
      const int col = blank % 3 + right;
      if (row < 0 || row > 2 || col < 0 || col > 2) continue;
      Tiles next = tiles;
      std::swap(next[blank], next[row * 3 + col]);
      std::int8_t& known = distances[rank(next)];
      if (known >= 0) continue;
      known = static_cast<std::int8_t>(distance + 1);
      queue.emplace(next, known);
    }
  }
  return distances;
}

Table::Table() {
  for (int blank = 0; blank < kCells; ++blank) {
    Tiles goal{};
    for (int cell = 0, next = 1; cell < kCells; ++cell) goal[cell] = cell == blank ? 0 : next++;
    by_blank_[blank] = search(goal);
  }
}

int Table::distance(const Tiles& start, const Tiles& goal) const {
  Tiles names{};
  int blank = 0;
  for (int cell = 0, next = 1; cell < kCells; ++cell) {
    if (goal[cell] == 0) {
      blank = cell;
    } else {
      names[goal[cell]] = next++;
    }
  }
  Tiles renamed{};
  for (int cell = 0; cell < kCells; ++cell) renamed[cell] = names[start[cell]];
  return by_blank_[blank][rank(renamed)];
}

void Table::distances(std::span<const Pair> pairs, std::span<std::int8_t> out) const {
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    out[i] = static_cast<std::int8_t>(distance(pairs[i].start, pairs[i].goal));
  }
}

}  // namespace textbook
