#include "bench/workload.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <numeric>
#include <random>
#include <tilebase/error.hpp>

namespace tilebase::bench {

Database open_database(const std::filesystem::path& data, Shape shape) {
  return shape.cells() <= kMaxBuiltInCells ? Database::open(shape) : Database::open(data, shape);
}

Pairs random_pairs(Shape shape, std::size_t count, Mix mix) {
  std::mt19937_64 random(count);
  std::vector<int> tiles(shape.cells());
  std::ranges::iota(tiles, 0);
  const auto shuffle_board = [&] {
    std::ranges::shuffle(tiles, random);
    return Board(shape, tiles);
  };
  Pairs pairs;
  while (pairs.starts.size() < count) {
    const Board start = shuffle_board();
    const Board goal = shuffle_board();
    if (mix != Mix::any && solvable(start, goal) != (mix == Mix::solvable)) continue;
    pairs.starts.push_back(start);
    pairs.goals.push_back(goal);
  }
  return pairs;
}

std::vector<ListedQuery> read_list(const std::filesystem::path& file) {
  std::vector<ListedQuery> queries;
  std::ifstream in(file);
  for (std::string line; std::getline(in, line);) {
    const std::size_t tab = line.rfind('\t');
    if (!line.starts_with('#')) {
      queries.push_back({line.substr(0, tab), std::stoi(line.substr(tab + 1))});
    }
  }
  if (queries.empty()) throw InputError("there are no boards in " + file.string());
  return queries;
}

std::string Spelling::of(Board board) const {
  const Shape shape = board.shape();
  std::string text = open;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell > 0) text += cell % shape.cols() == 0 ? between_rows : between_tiles;
    text += std::to_string(board[cell]);
  }
  return text + close;
}

std::filesystem::path write_input(const TemporaryDirectory& temporary, const std::string& head,
                                  std::size_t count,
                                  const std::function<std::string(std::size_t)>& line) {
  std::filesystem::path file = temporary / "input.txt";
  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(file);
  out << head;
  for (std::size_t i = 0; i < count; ++i) out << line(i);
  out.close();
  ::sync();  // Writing back would otherwise compete with the measurement.
  return file;
}

}  // namespace tilebase::bench
