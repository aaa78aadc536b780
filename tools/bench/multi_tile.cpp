// The goals for the multi-tile metric. Every time is that of a whole process on one thread.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <tilebase/tilebase.hpp>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/report.hpp"
#include "bench/workload.hpp"

namespace tilebase::bench {
namespace {

class MultiTileGoals {
 public:
  MultiTileGoals() { ::setenv("XDG_DATA_HOME", (scratch_ / "none").c_str(), 1); }

  [[nodiscard]] double get_textbook_time() const { return textbook_time_; }

  void measure_tablebases() const {
    const auto boards = write_boards({3, 3}, 181'440, 10);
    for (const std::string command : {"lookup", "lookup path"}) {
      within("3x3, `" + command + "`, beside stm",
             time_process(command + " --metric mtm", boards).wall,
             time_process(command, boards).wall, 2);
    }
    at_most("`gendb 3x4`", run_generator("3x4").wall / textbook_time_, 2000, " T");
  }

  void measure_with_file() const {
    const Usage generator = run_generator("4x4");
    const std::filesystem::path file = scratch_ / "4x4-mtm.tdb";
    at_most("`gendb 4x4`", generator.wall / textbook_time_, 10'000, " T");
    at_most("Its memory", generator.bytes / 1e6, 2000, " MB");
    at_most("Its file", static_cast<double>(std::filesystem::file_size(file)) / 1e6, 800, " MB");
    const std::string options = "--db '" + file.string() + "'";
    at_most("Each of 3,000 with the file", time_batch(options, Goal(), 3000), 0.2, " T");
    at_most("The same for the goal `snail`",
            time_batch(options + " --goal snail", Goal(Goal::Name::snail), 3000), 1, " T");
  }

  void measure_without_file() const {
    constexpr std::size_t kSingleCount = 20;
    at_most("Each of 1,000 with no file", time_batch("", Goal(), 1000), 1.2, " T");
    double seconds = 0;
    for (const Grid& board : sample_boards(Goal().grid({4, 4}), kSingleCount)) {
      seconds += time_once(kLookup + ('\'' + board.to_string() + '\'')).wall;
    }
    at_most("One board in each process", seconds / kSingleCount / textbook_time_, 100, " T");
    const Grid near = Solver({.metric = Metric::multi_tile})
                          .scramble(Goal().grid({4, 4}), {.range = {10, 10}, .seed = 1})
                          .front();
    within("One board at 10 moves, beside `/bin/true`",
           time_process(kLookup + ('\'' + near.to_string() + '\'')).wall,
           time_process("/bin/true").wall, 3);
  }

  void measure_solve(Shape shape) const {
    constexpr std::size_t kBoardCount = 20;
    const Grid goal = Goal().grid(shape);
    const auto count_slides = [&](Metric metric) {
      double count = 0;
      for (const Grid& board : sample_boards(goal, kBoardCount)) {
        count += count_moves(Solver({.metric = metric}).solve(board, goal).value().moves,
                             Metric::multi_tile);
      }
      return count;
    };
    at_most(shape.to_string() + " `solve`, slides beside stm",
            100 * count_slides(Metric::multi_tile) / count_slides(Metric::single_tile), 92, "%");
    const auto boards = write_boards(shape, kBoardCount);
    within("Its time", time_once("lookup solve --threads 1 --metric mtm", boards).wall,
           time_once("lookup solve --threads 1", boards).wall, 3);
  }

 private:
  static constexpr const char* kLookup = "lookup --threads 1 --metric mtm ";

  static std::vector<Grid> sample_boards(const Grid& goal, std::size_t count) {
    return Solver().scramble(goal, {.count = count, .seed = 24});
  }

  [[nodiscard]] std::filesystem::path write_boards(Shape shape, std::size_t count,
                                                   std::size_t repeat_count = 1,
                                                   const Goal& goal = {}) const {
    const std::vector<Grid> boards = sample_boards(goal.grid(shape), count);
    return write_input(scratch_, "", count * repeat_count,
                       [&](std::size_t i) { return boards[i % count].to_string() + '\n'; });
  }

  [[nodiscard]] Usage run_generator(const std::string& size) const {
    return time_once("gendb " + size + " --metric mtm --threads 1 -o '" + (scratch_ / "").string() +
                     "'");
  }

  /// The time for each 4x4 board, in T.
  [[nodiscard]] double time_batch(const std::string& options, const Goal& goal,
                                  std::size_t count) const {
    return time_once(kLookup + options, write_boards({4, 4}, count, 1, goal)).wall /
           static_cast<double>(count) / textbook_time_;
  }

  TemporaryDirectory scratch_;
  double textbook_time_ = time_textbook_solver();
};

}  // namespace

void print_multi_tile() {
  const MultiTileGoals goals;
  std::cout << "T is " << as_time(goals.get_textbook_time()) << ".\n\n";
  print_heading();
  goals.measure_tablebases();
  goals.measure_with_file();
  goals.measure_without_file();
  for (const Shape shape : {Shape{5, 5}, {6, 6}}) goals.measure_solve(shape);
}

}  // namespace tilebase::bench
