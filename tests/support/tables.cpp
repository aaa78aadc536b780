#include "support/tables.hpp"

#include <algorithm>

#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"

namespace tilebase::test {
namespace {

void check_census(Shape shape, const std::string& blank, const std::string& published) {
  std::vector<std::uint64_t> counts;
  for (const std::string& count : split(published, ' ')) counts.push_back(std::stoull(count));
  const std::map<std::string, int> cells{{"corner", shape.cells() - 1}, {"edge", 1}, {"centre", 4}};
  for (const Shape turned : {shape, shape.transposed()}) {
    CAPTURE(turned.to_string());
    const Board goal = oracle::Random().board_with_blank(turned, cells.at(blank));
    CHECK(stats(database(turned), goal).counts == counts);
  }
}

}  // namespace

std::vector<std::vector<std::string>> read_rows(const std::string& name) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : split(read_file(get_project_file("tests/cases/" + name)), '\n')) {
    if (!line.starts_with('#')) rows.push_back(split(line, '\t'));
  }
  return rows;
}

const Database& database(Shape shape, Metric metric) {
  static const TemporaryDirectory kTenCellDirectory;
  static std::map<std::pair<int, Metric>, Solver> solvers;
  const std::pair key(shape.cells(), metric);
  if (!solvers.contains(key)) {
    SolverOptions options{.metric = metric};
    if (shape.cells() == 10) {
      options.db = generate(shape, kTenCellDirectory / "", {.metric = metric}).file;
    }
    if (shape.cells() == 12) options.db = LARGE_DIRECTORY;
    solvers.emplace(key, options);
  }
  return solvers.at(key).database(shape);
}

void check_multi_tile_census(int min_cells, int max_cells) {
  // For a goal with the blank in a corner, as published by lightln2/SlidingTilesSolver.
  const std::vector<std::pair<Shape, std::vector<std::uint64_t>>> published{
      {{2, 2}, {1, 2, 2, 2, 2, 2, 1}},
      {{3, 2}, {1, 3, 4, 6, 8, 12, 15, 18, 22, 30, 36, 45, 42, 30, 28, 24, 18, 9, 5, 3, 1}},
      {{4, 2}, {1,    4,    6,    12,   18,   36,   53,   96,   136, 232, 324, 544, 728,
                1064, 1366, 1928, 2321, 2780, 2884, 2436, 1825, 800, 368, 140, 50,  8}},
      {{3, 3}, {1,    4,     8,     16,    32,    64,    127,   244,   454,  856, 1576, 2854, 5117,
                8588, 13466, 19739, 26558, 31485, 30985, 23494, 11751, 3390, 589, 41,   1}},
      {{5, 2}, {1,      5,      8,      20,     32,     80,     127,    300,   458,   960,
                1458,   3055,   4540,   8780,   12694,  23520,  33370,  57200, 77373, 119315,
                151791, 204225, 235617, 256305, 246642, 178775, 120853, 49655, 20885, 4530,
                1229,   440,    113,    30,     8,      5,      1}},
      {{4, 3},
       {1,        5,       12,       30,       72,       180,      431,      1058,     2418,
        5711,     12858,   29630,    65053,    145090,   303771,   640141,   1260032,  2476812,
        4490822,  7999853, 12981931, 20265326, 28065825, 36086638, 39470660, 37460934, 27258384,
        14584710, 4854329, 939300,   93345,    5229,     204,      5}},
      {{6, 2},
       {1,        6,        10,       30,       50,       150,      249,      720,      1152,
        2880,     4610,     11544,    18128,    42684,    65924,    149514,   228778,   488796,
        728433,   1467000,  2136054,  3978876,  5574328,  9510150,  12699920, 19077354, 23527929,
        29862012, 32688655, 31474098, 27976007, 18457764, 12016184, 4687338,  1939160,  519318,
        141371,   19092,    3257,     1038,     200,      36}},
  };
  int shape_count = 0;
  for (const auto& [shape, counts] : published) {
    if (shape.cells() < min_cells || shape.cells() > max_cells) continue;
    for (const Shape oriented : {shape, shape.transposed()}) {
      CAPTURE(oriented.to_string());
      CHECK(stats(database(oriented, Metric::multi_tile), Goal().board(oriented)).counts == counts);
    }
    ++shape_count;
  }
  CHECK(shape_count > 0);
}

void check_published_figures(int least_cells, int most_cells) {
  const auto expected = [&](Shape shape) {
    return shape.cells() >= least_cells && shape.cells() <= most_cells;
  };
  int censuses = 0;
  for (const auto& row : read_rows("census.tsv")) {
    if (!expected(Shape::parse(row[0]))) continue;
    check_census(Shape::parse(row[0]), row[1], row[3]);
    ++censuses;
  }
  int distances = 0;
  for (const auto& row : read_rows("distances.tsv")) {
    const Board start = Board::parse(row[0]);
    if (!expected(start.shape())) continue;
    CAPTURE(start);
    CHECK(database(start.shape()).distance(start, Board::parse(row[1])).value_or(-1) ==
          std::stoi(row[2]));
    ++distances;
  }
  int seeds = 0;
  for (const auto& row : read_rows("seeds.tsv")) {
    const Shape shape = Shape::parse(row[0]);
    if (!expected(shape)) continue;
    const DistanceRange range = row[2].empty() ? DistanceRange{} : DistanceRange::parse(row[2]);
    std::string drawn;
    for (const Board board : scramble(database(shape), Goal::parse(row[1]).board(shape),
                                      {.count = 3, .range = range, .seed = 7})) {
      drawn += (drawn.empty() ? "" : ",") + board.to_string();
    }
    CHECK(drawn == row[3]);
    ++seeds;
  }
  CHECK(seeds > 0);
  CHECK(censuses > 0);
  CHECK(distances > 0);
}

void check_against_search(Shape shape, int radius, Metric metric) {
  oracle::Random random;
  const Database& db = database(shape, metric);
  for (int blank = 0; blank < shape.cells(); ++blank) {
    const Board goal = random.board_with_blank(shape, blank);
    CAPTURE(goal);
    std::vector<Board> starts;
    std::vector<std::int8_t> expected;
    std::vector<std::int8_t> singly;
    for (const auto& [start, distance] : oracle::compute_distances(goal, radius, metric)) {
      std::vector<int> tiles = oracle::get_tiles(start);
      std::swap(*std::ranges::find(tiles, 1), *std::ranges::find(tiles, 2));
      starts.insert(starts.end(), {start, Board(shape, tiles)});
      expected.insert(expected.end(), {static_cast<std::int8_t>(distance), -1});
    }
    singly.reserve(starts.size());
    for (const Board start : starts) {
      singly.push_back(static_cast<std::int8_t>(db.distance(start, goal).value_or(-1)));
    }
    CHECK(singly == expected);
    // Distances are symmetric, so the other way round tries every goal.
    std::vector<std::int8_t> batch(starts.size());
    db.distances(starts, goal, batch);
    CHECK(batch == expected);
    db.distances(std::vector(starts.size(), goal), starts, batch);
    CHECK(batch == expected);
  }
}

}  // namespace tilebase::test
