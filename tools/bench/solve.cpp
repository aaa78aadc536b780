// The goals for `solve`. A time is the processor time of a whole process, shared among its boards.
#include <cstdlib>
#include <iostream>
#include <tilebase/tilebase.hpp>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/workload.hpp"
#include "common/output.hpp"

namespace tilebase::bench {
namespace {

int manhattan(const Grid& start, const Grid& goal) {
  const int cols = start.shape().cols();
  std::vector<int> goal_cells(start.shape().cells());
  for (int cell = 0; const int tile : goal.tiles()) goal_cells[tile] = cell++;
  int sum = 0;
  for (int cell = 0; const int tile : start.tiles()) {
    if (tile != 0) {
      sum += std::abs(cell / cols - goal_cells[tile] / cols) +
             std::abs(cell % cols - goal_cells[tile] % cols);
    }
    ++cell;
  }
  return sum;
}

/// A line of each query, and a length to hold the solutions against.
struct BoardSet {
  std::string name;
  std::vector<std::string> queries;
  double reference = 0;
};

BoardSet uniform(Shape shape, std::uint64_t count) {
  const Grid goal = Goal().grid(shape);
  BoardSet set{"Uniform " + shape.to_string()};
  for (const Grid& start : Solver().scramble(goal, {.count = count, .seed = 2027})) {
    set.queries.push_back(start.to_string() + '\t' + goal.to_string());
    set.reference += manhattan(start, goal);
  }
  return set;
}

BoardSet listed(const std::filesystem::path& file) {
  BoardSet set{file.stem().string()};
  for (const ListedQuery& query : read_list(file)) {
    set.queries.push_back(query.boards);
    set.reference += query.length;
  }
  return set;
}

class SolveGoals {
 public:
  SolveGoals() {
    std::cout
        << "T is " << as_time(textbook_) << ".\n\n"
        << "| Boards | Count | Effort | Moves | Beside the list, or Manhattan | Time | Memory |\n"
           "|---|--:|--:|--:|--:|--:|--:|\n";
  }

  void print(const BoardSet& set, int effort) const {
    const auto input = write_input(scratch_, "", set.queries.size(),
                                   [&](std::size_t i) { return set.queries[i] + '\n'; });
    const std::filesystem::path output = scratch_ / "moves.txt";
    const Usage usage = time_once("sh -c 'exec lookup solve --effort " + std::to_string(effort) +
                                      " > \"" + output.string() + "\"'",
                                  input);
    const auto count = static_cast<double>(set.queries.size());
    const double moves = static_cast<double>(std::filesystem::file_size(output)) - count;
    std::cout << "| " << set.name << " | " << count << " | " << effort << " | "
              << std::format("{:.2f}", moves / count) << " | "
              << std::format("{:.4f}", moves / set.reference) << " | "
              << format_three_digits(usage.cpu / count / textbook_) << " T | "
              << format_three_digits(usage.bytes / 1e6) << " MB |\n";
  }

 private:
  TemporaryDirectory scratch_;
  double textbook_ = time_textbook_solver();
};

}  // namespace

void print_solve(int effort, std::span<const std::filesystem::path> lists) {
  const SolveGoals goals;
  for (const std::filesystem::path& file : lists) goals.print(listed(file), effort);
  const int fraction = effort > SolveOptions{}.effort ? 1 : 10;
  for (const int side : {5, 6, 7}) goals.print(uniform({side, side}, 4 * fraction), effort);
  goals.print(uniform({10, 10}, 2 * fraction), effort);
  goals.print(uniform({20, 20}, 2), effort);
  goals.print(uniform({100, 100}, 2), effort);
}

void print_efforts() {
  const SolveGoals goals;
  for (int effort = 0; effort <= SolveOptions::kMaxEffort; ++effort) {
    goals.print(uniform({6, 6}, 4), effort);
  }
  goals.print(uniform({100, 100}, 4), 0);
}

}  // namespace tilebase::bench
