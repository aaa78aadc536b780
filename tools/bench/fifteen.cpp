// The goals for boards that need a search. Every time is that of a whole process.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <tilebase/tilebase.hpp>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/report.hpp"
#include "bench/textbook_fifteen.hpp"
#include "bench/workload.hpp"

namespace tilebase::bench {
namespace {

constexpr Shape kFifteen{4, 4};
constexpr std::size_t kBoards = 10'000;

Board first_goal(Shape shape) { return Goal(Goal::Name::first).board(shape); }

std::vector<Board> random_starts(Shape shape, std::size_t count) {
  std::vector<Board> starts = random_pairs(shape, 3 * count + 50, Mix::any).starts;
  std::erase_if(starts, [&](Board start) { return !solvable(start, first_goal(shape)); });
  starts.resize(count);
  return starts;
}

double seconds_since(std::chrono::steady_clock::time_point began) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

textbook::Fifteen::Tiles get_tiles(Board board) {
  textbook::Fifteen::Tiles tiles;
  for (int cell = 0; cell < kFifteen.cells(); ++cell) tiles[cell] = board[cell];
  return tiles;
}

class SearchGoals {
 public:
  SearchGoals() {
    generator_ = time_process("gendb 4x4 --threads 1 -o '" + file_.string() + "'");
    std::vector<int> ours(kBoards);
    Solver({.db = file_}).distances(starts_, std::vector(kBoards, first_goal(kFifteen)), ours);
    textbook::Fifteen textbook;
    for (std::size_t i = 0; i < kBoards; ++i) {
      const auto began = std::chrono::steady_clock::now();
      if (textbook.distance(get_tiles(starts_[i])) != ours[i]) {
        throw std::logic_error("the solvers disagree");
      }
      textbook_.push_back(textbook_.back() + seconds_since(began));
    }
  }

  void batches() const {
    const auto all = write_starts(kBoards);
    const Usage one = time_process(lookup("--threads 1", true), all);
    faster("10,000 boards, with the file", one.wall, textbook_[kBoards], 22);
    at_most("Its memory", one.bytes / 1e6, 350, " MB");
    faster("`path`", time_process(lookup("path --threads 1", true), all).wall, textbook_[kBoards],
           18);
    faster("Two threads, beside one", time_process(lookup("--threads 2", true), all).wall, one.wall,
           1.8);
    const Usage bare = time_process(lookup("--threads 1", false), write_starts(3000));
    faster("3,000 boards, with no file", bare.wall, textbook_[3000], 2);
    at_most("Its memory", bare.bytes / 1e6, 100, " MB");
  }

  void single_boards() const {
    constexpr std::size_t kSingles = 300;
    std::array<double, 2> sums{};
    for (std::size_t i = 0; i < kSingles; ++i) {
      for (const bool with_file : {false, true}) {
        sums[with_file ? 1 : 0] +=
            time_once(lookup("--threads 1 '" + starts_[i].to_string() + "'", with_file)).wall;
      }
    }
    within("One board in each process, with no file", sums[0] / kSingles,
           textbook_[kSingles] / kSingles, 5);
    within("The same with the file, beside none", sums[1] / kSingles, sums[0] / kSingles, 1);
    within("One board at 20 moves, beside `/bin/true`",
           time_process(lookup("'6 4 7 2/1 9 10 3/5 12 14 11/8 0 13 15'", false)).wall,
           time_process("/bin/true").wall, 3);
  }

  void generator() const {
    at_most("`gendb 4x4`, CPU time", generator_.cpu / mean(), 500, " T");
    at_most("Its memory", generator_.bytes / 1e6, 600, " MB");
    at_most("Its file", static_cast<double>(std::filesystem::file_size(file_)) / 1e6, 250, " MB");
  }

  void hardest(const std::filesystem::path& list) const {
    const std::vector<ListedQuery> lines = read_list(list);
    const auto input = write_input(scratch_, "", lines.size(),
                                   [&](std::size_t i) { return lines[i].boards + '\n'; });
    for (const bool with_file : {true, false}) {
      const double each = time_once(command("--threads 1", with_file), input).wall /
                          static_cast<double>(lines.size());
      at_most(with_file ? "Each of the hardest, with the file" : "With no file", each / mean(),
              with_file ? 22 : 1500, " T");
    }
  }

  [[nodiscard]] double mean() const { return textbook_.back() / kBoards; }

 private:
  /// Also decides, until the next call, whether lookup finds the file on the search path.
  [[nodiscard]] std::string command(const std::string& arguments, bool with_file) const {
    ::setenv("XDG_DATA_HOME", (scratch_ / (with_file ? "" : "none")).c_str(), 1);
    return "lookup " + arguments;
  }
  [[nodiscard]] std::string lookup(const std::string& arguments, bool with_file) const {
    return command(arguments + " --goal first", with_file);
  }
  [[nodiscard]] std::filesystem::path write_starts(std::size_t count) const {
    return write_input(scratch_, "", count,
                       [&](std::size_t i) { return starts_[i].to_string() + '\n'; });
  }

  TemporaryDirectory scratch_;
  std::filesystem::path file_ = scratch_ / "tilebase/4x4.tdb";
  std::vector<Board> starts_ = random_starts(kFifteen, kBoards);
  std::vector<double> textbook_{0};  // Seconds for the first so many boards.
  Usage generator_;
};

}  // namespace

double time_textbook_solver() {
  constexpr std::size_t kTimed = 1000;
  textbook::Fifteen textbook;
  const std::vector<Board> starts = random_starts(kFifteen, kBoards);
  const auto began = std::chrono::steady_clock::now();
  for (std::size_t i = 0; i < kTimed; ++i) keep(textbook.distance(get_tiles(starts[i])));
  return seconds_since(began) / kTimed;
}

void print_fifteen(const std::filesystem::path& hardest) {
  const SearchGoals goals;
  std::cout << "T is " << as_time(goals.mean()) << ".\n\n";
  print_heading();
  goals.batches();
  goals.single_boards();
  goals.generator();
  if (!hardest.empty()) goals.hardest(hardest);
}

void print_narrow() {
  const TemporaryDirectory temporary;
  ::setenv("XDG_DATA_HOME", (temporary / "none").c_str(), 1);
  std::cout << "| Size | A random board | Within the limit |\n|---|--:|--:|\n";
  for (const Shape shape : {Shape{3, 5}, {2, 7}, {2, 8}}) {
    const std::vector<Grid> starts(std::from_range, random_starts(shape, 200));
    print_reach(starts, first_goal(shape), {.threads = 1}, "");
    print_reach(starts, first_goal(shape), {generate(shape, temporary / "").file, 1},
                ", with the file");
  }
}

}  // namespace tilebase::bench
