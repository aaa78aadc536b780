#include <algorithm>
#include <bit>
#include <cmath>
#include <set>

#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

/// How far the first boards of many seeds are from uniform, in standard deviations of chi-square.
double measure_bias(Board goal, DistanceRange range, std::size_t boards) {
  constexpr double kExpected = 40;
  std::map<Board, double> times;
  for (std::uint64_t seed = 0; seed < boards * static_cast<std::size_t>(kExpected); ++seed) {
    ++times[scramble(database(goal.shape()), goal, {.range = range, .seed = seed}).front()];
  }
  REQUIRE(times.size() == boards);
  double chi_square = 0;
  for (const auto& [board, count] : times) {
    chi_square += (count - kExpected) * (count - kExpected) / kExpected;
  }
  const auto freedom = static_cast<double>(boards - 1);
  return std::abs(chi_square - freedom) / std::sqrt(2 * freedom);
}

TEST_CASE("for_each_board visits what a search reaches, once each") {
  oracle::Random random;
  for (const Shape shape : {Shape{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {2, 5}, {5, 2}}) {
    for (int blank = 0; blank < shape.cells(); ++blank) {
      const Board goal = random.board_with_blank(shape, blank);
      const int radius = shape.cells() > 8 ? 13 : 1000;
      std::map<Board, int> visited;
      const auto visit = [&](std::span<const Board> boards,
                             std::span<const std::int8_t> distances) {
        for (std::size_t i = 0; i < boards.size(); ++i) {
          REQUIRE(visited.emplace(boards[i], distances[i]).second);
        }
      };
      for_each_board(database(shape), goal, visit, {0, radius});
      REQUIRE(visited == oracle::compute_distances(goal, radius));
    }
  }
}

TEST_CASE("stats has the mean and the hardest boards") {
  const Stats found = stats(database({}), Board());
  CHECK(found.mean == doctest::Approx(21.9724).epsilon(1e-5));
  CHECK(found.hardest == std::vector{Board::parse("647850321"), Board::parse("867254301")});
}

TEST_CASE("scrambles lie in their range and never repeat") {
  const Board goal = Goal(Goal::Name::snail).board();
  for (const DistanceRange range : {DistanceRange{}, {20, 20}, {10, 15}, {28, 1000}}) {
    const std::vector<Board> boards =
        scramble(database({}), goal, {.count = 2000, .range = range, .seed = 1});
    CHECK(std::set(boards.begin(), boards.end()).size() == 2000);
    for (const Board board : boards) {
      const int distance = database({}).distance(board, goal).value();
      REQUIRE((range.least <= distance && distance <= range.most));
    }
  }
  const std::vector<Board> all = scramble(database({}), goal, {.count = 181'440});
  CHECK(std::set(all.begin(), all.end()).size() == 181'440);
  CHECK_FAILS(InputError, scramble(database({}), Board(), {.count = 3, .range = {31, 31}}),
              "only 2 boards");
  CHECK_FAILS(InputError, scramble(database({}), Board(), {.range = {32, 32}}), "0 boards");
  CHECK_FAILS(InputError, scramble(database({}), Board(), {.count = 181'441}),
              "only 181,440 boards");
}

TEST_CASE("scrambles are uniform") {
  CHECK(measure_bias(Goal().board({2, 3}), {}, 360) < 4);
  CHECK(measure_bias(Goal().board({3, 2}), {10, 12}, 23 + 25 + 28) < 4);
  CHECK(measure_bias(Board(), {6, 6}, 39) < 4);
}

TEST_CASE("a seed follows the documented method, in every release") {
  for (const Shape shape : {Shape{3, 3}, {4, 2}, {2, 5}}) {
    for (const DistanceRange range : {DistanceRange{}, {12, 17}}) {
      const Board goal = Goal(Goal::Name::snail).board(shape);
      std::vector<Board> numbered;
      for_each_board(
          database(shape), goal, [&](auto boards, auto) { numbered.append_range(boards); }, range);
      std::vector<Board> expected;
      for (std::uint64_t state = 7; expected.size() < 300;) {
        std::uint64_t z = state += 0x9E3779B97F4A7C15;
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
        z = (z ^ z >> 27) * 0x94D049BB133111EB;
        z = (z ^ z >> 31) % std::bit_ceil(numbered.size());
        if (z < numbered.size() && std::ranges::count(expected, numbered[z]) == 0) {
          expected.push_back(numbered[z]);
        }
      }
      CHECK(scramble(database(shape), goal, {.count = 300, .range = range, .seed = 7}) == expected);
    }
  }
  CHECK(
      scramble(database({}), Board(), {.count = 3, .range = {20, 20}, .seed = 1}) ==
      std::vector{Board::parse("027483165"), Board::parse("275416380"), Board::parse("041628753")});
}

TEST_CASE("a range is one distance or two in order") {
  CHECK(DistanceRange::parse("010").most == 10);
  CHECK(DistanceRange::parse("10-15").most == 15);
  for (const char* text : {"", "-1", "15-10", "10-", "1.5", "99999999999"}) {
    CHECK_FAILS(InputError, DistanceRange::parse(text), "is not a distance");
  }
}

}  // namespace
}  // namespace tilebase::test
