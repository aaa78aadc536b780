#include <array>
#include <iostream>
#include <tilebase/tilebase.hpp>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/workload.hpp"

namespace tilebase::bench {
namespace {

constexpr std::array kShapes{Shape{2, 2}, Shape{3, 2}, Shape{2, 4}, Shape{3, 3},
                             Shape{2, 5}, Shape{4, 3}, Shape{2, 6}};
constexpr std::size_t kThousand = 1000;

/// One size, with solvable pairs and their solutions.
struct Subject {
  Database db;
  Pairs pairs;
  std::vector<std::string> solutions;
  Board goal;
  std::vector<Board> near;  // Up to 20 moves from `goal`, so that every search ends soon.

  Subject(const std::filesystem::path& data, Shape shape)
      : db(open_database(data, shape)),
        pairs(random_pairs(shape, kMillion, Mix::solvable)),
        goal(Goal(Goal::Name::snail).board(shape)),
        near(scramble(
            db, goal,
            {.count = std::min<std::size_t>(100, shape.states()), .range = {0, 20}, .seed = 1})) {
    paths(db, pairs.starts, pairs.goals, [&](std::size_t i, auto moves) {
      solutions.push_back(to_string(pairs.starts[i], moves.value()));
    });
  }
};

using Line = std::function<std::string(const Subject&, std::size_t)>;

std::string pair_line(const Subject& subject, std::size_t i) {
  return subject.pairs.starts[i].to_string() + ',' + subject.pairs.goals[i].to_string();
}

class Matrix {
 public:
  explicit Matrix(const std::filesystem::path& data) : data_(data) {
    std::cout << "| Work | Through | Queries |";
    for (const Shape shape : kShapes) {
      subjects_.emplace_back(data, shape);
      std::cout << ' ' << shape.to_string() << " |";
    }
    std::cout << "\n|---|---|--:|--:|--:|--:|--:|--:|--:|--:|\n";
  }

  void calls() const {
    std::vector<std::int8_t> out(kMillion);
    for (const std::size_t count : {std::size_t{1}, kThousand, kMillion}) {
      batch("`distances`", count, [&](const Subject& s, auto starts, auto goals) {
        s.db.distances(starts, goals, {out.data(), count});
      });
      batch("`paths`", count, [&](const Subject& s, auto starts, auto goals) {
        paths(s.db, starts, goals, [](std::size_t, auto moves) { keep(moves); });
      });
    }
    each("`distance`", kMillion, [](const Subject& s, Board start, Board goal, std::size_t) {
      return s.db.distance(start, goal);
    });
    each("`hint`", kMillion, [](const Subject& s, Board start, Board goal, std::size_t) {
      return hint(s.db, start, goal);
    });
    each("`check`", kMillion, [](const Subject& s, Board start, Board goal, std::size_t i) {
      return check(s.db, start, goal, s.solutions[i]);
    });
    each("`count_paths`", kThousand, [](const Subject& s, Board start, Board goal, std::size_t) {
      return count_paths(s.db, start, goal);
    });
    Searcher searcher;
    each("A*, up to 20 moves", kThousand, [&](const Subject& s, Board, Board, std::size_t i) {
      return searcher.search(s.near[i % s.near.size()], s.goal);
    });
    row("`stats`", "C++", 1,
        [](const Subject& s) { return time_call([&] { keep(stats(s.db, s.goal)); }); });
  }

  void commands() const {
    for (const std::size_t count : {std::size_t{1}, kThousand, kMillion}) {
      command("", "distance", count, pair_line);
      command("path", "`path`", count, pair_line);
    }
    command("--json", "`--json`", kMillion, pair_line);
    command("--goal snail", "`--goal snail`", kMillion,
            [](const Subject& s, std::size_t i) { return s.pairs.starts[i].to_string(); });
    command("--columns start,goal", "`--columns`", kMillion, pair_line, "start,goal\n");
    command("hint", "`hint`", kMillion, pair_line);
    command("check --pairs", "`check`", kMillion,
            [](const Subject& s, std::size_t i) { return pair_line(s, i) + ',' + s.solutions[i]; });
    command("search --goal snail", "`search`, up to 20 moves", kThousand,
            [](const Subject& s, std::size_t i) { return s.near[i % s.near.size()].to_string(); });
    row("all unsolvable", "`lookup`", kMillion, [&](const Subject& s) {
      Subject other = s;
      other.pairs = random_pairs(s.db.shape(), kMillion, Mix::unsolvable);
      return time_process(lookup(s), write(other, kMillion, pair_line)).wall;
    });
    row("through pipes", "`lookup`", kMillion, [&](const Subject& s) {
      return time_process("sh -c \"cat | " + lookup(s) + "| cat\"", write(s, kMillion, pair_line))
          .wall;
    });
    row("portable code", "`lookup`", kMillion, [&](const Subject& s) {
      return time_process("env TILEBASE_SIMD=portable " + lookup(s), write(s, kMillion, pair_line))
          .wall;
    });
    for (const char* arguments :
         {"stats", "scramble -d 5-25 -n 2", "export", "audit --heuristic manhattan"}) {
      row('`' + std::string(arguments) + '`', "`lookup`", 1, [&](const Subject& s) {
        return time_process(lookup(s) + arguments + " --size " + s.db.shape().to_string()).wall;
      });
    }
  }

 private:
  void row(const std::string& work, const char* interface, std::size_t count,
           const std::function<double(const Subject&)>& seconds) const {
    std::cout << "| " << work << " | " << interface << " | " << format_number(count) << " |";
    for (const Subject& subject : subjects_) {
      std::cout << ' ' << as_time(seconds(subject) / static_cast<double>(count)) << " |";
    }
    std::cout << '\n';
  }

  void batch(const char* work, std::size_t count, const auto& call) const {
    row(work, "C++", count, [&](const Subject& s) {
      return time_call([&] {
        call(s, std::span(s.pairs.starts).first(count), std::span(s.pairs.goals).first(count));
      });
    });
  }

  void each(const char* work, std::size_t count, const auto& call) const {
    batch(work, count, [&](const Subject& s, auto starts, auto goals) {
      for (std::size_t i = 0; i < count; ++i) keep(call(s, starts[i], goals[i], i));
    });
  }

  [[nodiscard]] std::string lookup(const Subject& subject) const {
    return subject.db.shape().cells() <= kMaxBuiltInCells ? "lookup "
                                                          : "lookup --db '" + data_.string() + "' ";
  }

  [[nodiscard]] std::filesystem::path write(const Subject& subject, std::size_t count,
                                            const Line& line, const std::string& head = "") const {
    return write_input(scratch_, head, count,
                       [&](std::size_t i) { return line(subject, i) + '\n'; });
  }

  void command(const char* arguments, const char* work, std::size_t count, const Line& line,
               const std::string& head = "") const {
    row(work, "`lookup`", count, [&](const Subject& s) {
      return time_process(lookup(s) + arguments, write(s, count, line, head)).wall;
    });
  }

  std::filesystem::path data_;
  TemporaryDirectory scratch_;
  std::vector<Subject> subjects_;
};

}  // namespace

void print_matrix(const std::filesystem::path& data) {
  const Matrix matrix(data);
  matrix.calls();
  matrix.commands();
}

}  // namespace tilebase::bench
