// The textbook table as a contest entry: a count, then a start and a goal for each case.
#include <cstdio>

#include "bench/textbook.hpp"

namespace {

int read_number() {
  int letter = getchar_unlocked();
  while (letter != EOF && (letter < '0' || letter > '9')) letter = getchar_unlocked();
  int number = 0;
  for (; letter >= '0' && letter <= '9'; letter = getchar_unlocked()) {
    number = number * 10 + letter - '0';
  }
  return number;
}

void write_line(int distance) {
  if (distance < 0) putchar_unlocked('-');
  if (distance >= 10) putchar_unlocked('0' + distance / 10);
  putchar_unlocked(distance < 0 ? '1' : '0' + distance % 10);
  putchar_unlocked('\n');
}

}  // namespace

int main() {
  const textbook::Table table;
  for (int cases = read_number(); cases > 0; --cases) {
    textbook::Pair pair{};
    for (std::uint8_t& tile : pair.start) tile = read_number();
    for (std::uint8_t& tile : pair.goal) tile = read_number();
    write_line(table.distance(pair.start, pair.goal));
  }
}
