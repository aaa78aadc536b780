// The same boards through C++, C and lookup. python_bench.py and js_bench.mjs add their rows.
#include <tilebase/tilebase.h>

#include <array>
#include <climits>
#include <iostream>
#include <stdexcept>
#include <tilebase/tilebase.hpp>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/workload.hpp"

namespace tilebase::bench {
namespace {

struct Case {
  Grid start;
  std::vector<int> tiles;
  std::string moves;
};

/// Boards that are near enough to the goal for an exact search on every size.
struct Sample {
  Grid goal;
  std::vector<Case> cases;

  Sample(const Solver& solver, Shape shape, int distance, std::uint64_t count)
      : goal(Goal().grid(shape)) {
    for (const Grid& start :
         solver.scramble(goal, {.count = count, .range = {distance, distance}, .seed = 1})) {
      cases.push_back({start, start.tiles(), to_string(start, solver.path(start, goal).value())});
    }
  }
};

class Interfaces {
 public:
  Interfaces() {
    std::cout << "| For each board | Through |";
    for (const Sample& sample : samples_) {
      std::cout << ' ' << sample.goal.shape().to_string() << " |";
    }
    std::cout << "\n|---|---|--:|--:|--:|--:|\n";
  }

  void in_cpp() const {
    const auto each = [&](const char* work, const auto& call) {
      each_case(work, "C++", [&](const Case& c, const Grid& goal) { keep(call(c, goal)); });
    };
    each("solvable", [](const Case& c, const Grid& goal) { return solvable(c.start, goal); });
    each("distance",
         [&](const Case& c, const Grid& goal) { return solver_.distance(c.start, goal); });
    each("path", [&](const Case& c, const Grid& goal) { return solver_.path(c.start, goal); });
    each("hint", [&](const Case& c, const Grid& goal) { return solver_.hint(c.start, goal); });
    each("solve", [&](const Case& c, const Grid& goal) { return solver_.solve(c.start, goal); });
    each("check",
         [&](const Case& c, const Grid& goal) { return solver_.check(c.start, goal, c.moves); });
    each("apply", [](const Case& c, const Grid&) {
      return apply_moves(c.start, parse_moves(c.start, c.moves));
    });
    each("draw", [](const Case& c, const Grid&) { return draw(c.start); });
    row("scramble", "C++", [&](const Sample& sample) {
      return time_call(
          [&] { keep(solver_.scramble(sample.goal, {.count = sample.cases.size()})); });
    });
  }

  void in_c() const {
    const std::unique_ptr<tilebase_solver, void (*)(tilebase_solver*)> solver(
        tilebase_create(nullptr), tilebase_destroy);
    const auto each = [&](const char* work, auto function, const auto& others) {
      each_case(work, "C", [&](const Case& c, const Grid& goal) {
        const std::tuple board(solver.get(), goal.shape().rows(), goal.shape().cols(),
                               c.tiles.data());
        if (std::apply(function, std::tuple_cat(board, others(c))) == TILEBASE_OK) return;
        throw std::runtime_error(tilebase_message(solver.get()));
      });
    };
    const auto always = [](auto... values) {
      return [=](const Case&) { return std::tuple(values...); };
    };
    int number = 0;
    const char* text = nullptr;
    tilebase_solution solution;
    tilebase_grade grade;
    std::vector<int> tiles(kMillion);
    each("solvable", tilebase_solvable, always(nullptr));
    each("distance", tilebase_distance, always(nullptr, &number));
    each("path", tilebase_path, always(nullptr, &text));
    each("hint", tilebase_hint, always(nullptr, &text));
    each("solve", tilebase_solve, always(nullptr, SolveOptions{}.effort, &solution));
    each("check", tilebase_check,
         [&](const Case& c) { return std::tuple(nullptr, c.moves.c_str(), &grade, nullptr); });
    each("apply", tilebase_apply,
         [&](const Case& c) { return std::tuple(c.moves.c_str(), tiles.data()); });
    each("draw", tilebase_draw, always(nullptr, 0, &text));
    row("scramble", "C", [&](const Sample& sample) {
      const Shape shape = sample.goal.shape();
      return time_call([&] {
        tilebase_scramble(solver.get(), shape.rows(), shape.cols(), nullptr, 0, INT_MAX, nullptr,
                          sample.cases.size(), tiles.data());
      });
    });
  }

  void in_lookup() const {
    constexpr std::size_t kRepeats = 50;  // So that starting the process counts for little.
    for (const std::string work :
         {"solvable", "distance", "path", "hint", "solve", "check", "apply", "draw"}) {
      row(work, "`lookup`", [&](const Sample& sample) {
        const auto line = [&](std::size_t i) {
          const Case& c = sample.cases[i % sample.cases.size()];
          return c.start.to_string() + (work == "check" || work == "apply" ? ' ' + c.moves : "") +
                 '\n';
        };
        const auto input = write_input(scratch_, "", kRepeats * sample.cases.size(), line);
        return time_process("lookup " + (work == "distance" ? "" : work), input).cpu / kRepeats;
      });
    }
    row("scramble", "`lookup`", [&](const Sample& sample) {
      return time_process("lookup scramble --size " + sample.goal.shape().to_string() + " -n " +
                          std::to_string(kRepeats * sample.cases.size()))
                 .cpu /
             kRepeats;
    });
  }

 private:
  void row(const std::string& work, const char* through,
           const std::function<double(const Sample&)>& seconds) const {
    std::cout << "| `" << work << "` | " << through << " |";
    for (const Sample& sample : samples_) {
      std::cout << ' ' << as_time(seconds(sample) / static_cast<double>(sample.cases.size()))
                << " |";
    }
    std::cout << '\n';
  }

  void each_case(const char* work, const char* through, const auto& call) const {
    row(work, through, [&](const Sample& sample) {
      return time_call([&] {
        for (const Case& each : sample.cases) call(each, sample.goal);
      });
    });
  }

  Solver solver_;
  std::array<Sample, 4> samples_{{{solver_, {3, 3}, 20, 2000},
                                  {solver_, {4, 4}, 30, 200},
                                  {solver_, {10, 10}, 20, 200},
                                  {solver_, {100, 100}, 20, 10}}};
  TemporaryDirectory scratch_;
};

}  // namespace

void print_interfaces() {
  const Interfaces interfaces;
  interfaces.in_cpp();
  interfaces.in_c();
  interfaces.in_lookup();
}

}  // namespace tilebase::bench
