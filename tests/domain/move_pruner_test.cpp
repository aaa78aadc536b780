#include "domain/move_pruner.hpp"

#include <algorithm>
#include <unordered_set>

#include "support/checks.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

struct Visit {
  std::string cells;
  std::size_t blank;
  MovePruner::State state;
};

/// A BFS that tries moves in order reaches each board by its first shortest path. Returns the
/// number of boards, and requires that `pruner` accepts all of those paths.
std::size_t check_first_paths(const MovePruner& pruner, Shape shape, std::size_t blank,
                              int radius) {
  const std::string cells("abcdefghijklmnopqrstuvwxy", shape.cells());
  std::unordered_set<std::string> visited{cells};
  std::vector<Visit> level{{cells, blank, MovePruner::get_initial_state()}};
  const std::array<int, 4> offsets{shape.cols(), -1, 1, -shape.cols()};
  bool accepts_all = true;
  for (int depth = 0; depth < radius && accepts_all; ++depth) {
    for (const Visit& visit : std::exchange(level, {})) {
      for (unsigned i = 0; i < 4; ++i) {
        const int offset = offsets[std::to_underlying(pruner.get_order().moves()[i])];
        Visit next{visit.cells, visit.blank + offset, pruner.get_next_state(visit.state, i)};
        const bool leaves_row = next.blank / shape.cols() != visit.blank / shape.cols();
        if (next.blank >= cells.size() || (std::abs(offset) == 1 && leaves_row)) continue;
        std::swap(next.cells[visit.blank], next.cells[next.blank]);
        if (!visited.insert(next.cells).second) continue;
        accepts_all &= (MovePruner::get_accepted_moves(visit.state) >> i & 1) != 0;
        level.push_back(std::move(next));
      }
    }
  }
  REQUIRE(accepts_all);
  return visited.size();
}

TEST_CASE("the first shortest path to a board is never pruned") {
  CHECK(check_first_paths(MovePruner({2, 4}, {}, 12), {2, 4}, 1, 40) == 20'160);
  const MovePruner pruner({5, 5}, MoveOrder::parse("RULD"), 12);
  for (const std::size_t blank : {0, 7, 12}) {
    CHECK(check_first_paths(pruner, {5, 5}, blank, 12) > 20'000);
  }
}

TEST_CASE("of the two ways around a square, only the first is accepted") {
  const auto accepts = [](std::string_view order, std::string_view letters) {
    const MovePruner pruner({4, 4}, MoveOrder::parse(order), 6);
    MovePruner::State state = MovePruner::get_initial_state();
    return std::ranges::all_of(letters, [&](char letter) {
      const unsigned index = order.find(letter);
      const auto before = std::exchange(state, pruner.get_next_state(state, index));
      return (MovePruner::get_accepted_moves(before) >> index & 1) != 0;
    });
  };
  CHECK(accepts("DLRU", "RRDRULDR"));
  CHECK_FALSE(accepts("DLRU", "RRRDLURD"));
  CHECK(accepts("RDLU", "RRRDLURD"));
  CHECK_FALSE(accepts("DLRU", "DRL"));
}

}  // namespace
}  // namespace tilebase::test
