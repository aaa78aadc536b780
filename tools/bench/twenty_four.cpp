// The goals for exact search from 17 to 25 cells.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <tilebase/tilebase.hpp>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/report.hpp"
#include "bench/workload.hpp"

namespace tilebase::bench {
namespace {

/// Every time is that of a whole process with no file.
void measure_list(const std::filesystem::path& list, const TemporaryDirectory& scratch,
                  double textbook_time) {
  constexpr std::size_t kBoardCount = 10;
  const std::vector<ListedQuery> queries = read_list(list);
  const std::string lookup = "lookup --node-limit unlimited --threads ";
  const auto write_queries = [&](std::size_t first, std::size_t count) {
    return write_input(scratch, "", count,
                       [&](std::size_t i) { return queries.at(first + i).boards + '\n'; });
  };
  const Usage batch = time_once(lookup + '1', write_queries(0, kBoardCount));
  at_most("Each of the first ten, on one thread", batch.wall / kBoardCount / textbook_time, 800,
          " T");
  at_most("Its memory", batch.bytes / 1e6, 500, " MB");
  const std::filesystem::path tenth = write_queries(kBoardCount - 1, 1);
  faster("The tenth on two threads, beside one", time_once(lookup + '2', tenth).wall,
         time_once(lookup + '1', tenth).wall, 1.8);
}

}  // namespace

void print_twenty_four(const std::filesystem::path& list) {
  const TemporaryDirectory scratch;
  ::setenv("XDG_DATA_HOME", (scratch / "none").c_str(), 1);
  const double textbook_time = time_textbook_solver();
  std::cout << "T is " << as_time(textbook_time) << ".\n\n";
  print_heading();
  at_most(
      "`gendb 5x5`, on one thread",
      time_once("gendb 5x5 --threads 1 -o '" + (scratch / "").string() + "'").wall / textbook_time,
      600, " T");
  const Grid near = Solver().scramble(Goal().grid({5, 5}), {.range = {20, 20}, .seed = 1}).front();
  within("One board at 20 moves, beside `/bin/true`",
         time_process("lookup '" + near.to_string() + '\'').wall, time_process("/bin/true").wall,
         3);
  if (!list.empty()) measure_list(list, scratch, textbook_time);
}

void print_reach(std::span<const Grid> starts, const Grid& goal, const SolverOptions& options,
                 const std::string& label) {
  const Solver solver(options);
  std::size_t answered_count = 0;
  const auto start_time = std::chrono::steady_clock::now();
  for (const Grid& start : starts) {
    try {
      answered_count += solver.distance(start, goal) ? 1 : 0;
    } catch (const LimitError&) {
      continue;
    }
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_time;
  std::cout << "| " << goal.shape().to_string() << label << " | "
            << as_time(elapsed.count() / static_cast<double>(starts.size())) << " | "
            << answered_count << " of " << starts.size() << " |\n";
}

void print_large_reach() {
  constexpr std::size_t kBoardCount = 10;
  const TemporaryDirectory scratch;
  ::setenv("XDG_DATA_HOME", (scratch / "none").c_str(), 1);
  std::cout << "| Boards | Mean time | Within the limit |\n|---|--:|--:|\n";
  for (const Shape shape : {Shape{3, 6}, {4, 5}, {3, 7}}) {
    const Grid goal = Goal().grid(shape);
    print_reach(Solver().scramble(goal, {.count = kBoardCount, .seed = 25}), goal, {}, ", random");
  }
  // The last moves of a near-optimal solution give boards at about that distance. Unlike those of
  // scramble(), they are not selected for being easy to prove.
  const Grid goal = Goal().grid({5, 5});
  for (const std::size_t length : {60, 70, 80}) {
    std::vector<Grid> starts = Solver().scramble(goal, {.count = kBoardCount, .seed = 25});
    for (Grid& start : starts) {
      const Moves moves = Solver().solve(start, goal).value().moves;
      start =
          apply_moves(start, std::span(moves).first(moves.size() - std::min(length, moves.size())));
    }
    print_reach(starts, goal, {}, " at " + std::to_string(length) + " moves");
  }
}

}  // namespace tilebase::bench
