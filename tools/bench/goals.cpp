#include <array>
#include <stdexcept>
#include <tilebase/tilebase.hpp>

#include "bench/bench.hpp"
#include "bench/measure.hpp"
#include "bench/report.hpp"
#include "bench/textbook.hpp"
#include "bench/workload.hpp"

namespace tilebase::bench {
namespace {

/// Too many for a branch predictor to learn, and few enough for the second-level cache.
constexpr std::size_t kCachedPairs = 1 << 15;

double time_batch(const Database& db, std::size_t count) {
  const Pairs pairs = random_pairs(db.shape(), count, Mix::any);
  std::vector<std::int8_t> out(count);
  return time_call([&] { db.distances(pairs.starts, pairs.goals, out); }) /
         static_cast<double>(count);
}

class Goals {
 public:
  explicit Goals(const std::filesystem::path& data)
      : data_(data), db_(" --db '" + data.string() + "' ") {}

  void calls() const {
    const Database db = Database::open(Shape{});
    faster("`distances`, 3x3", time_batch(db, kCachedPairs), lookup_, 10);
    faster("`distances`, 3x3, 5 million pairs", time_batch(db, 5 * kMillion), lookup_, 10);
    const Pairs pairs = random_pairs({}, kCachedPairs, Mix::any);
    std::vector<int> out(kCachedPairs);
    const double single = time_call([&] {
      for (std::size_t i = 0; i < kCachedPairs; ++i) {
        out[i] = db.distance(pairs.starts[i], pairs.goals[i]).value_or(-1);
      }
    });
    faster("`distance`, 3x3", single / kCachedPairs, lookup_, 3);
    for (const Shape shape : {Shape{2, 2}, {2, 3}, {2, 4}, {2, 5}, {3, 4}, {2, 6}}) {
      faster("`distances`, " + shape.to_string() + ", a million pairs",
             time_batch(open_database(data_, shape), kMillion), lookup_,
             shape.cells() < 12 ? 5 : 1);
    }
  }

  void one_query() const {
    const double empty = time_process("/bin/true").wall;
    within("One 3x3 query, beside `/bin/true`", time_process("lookup 867254301").wall, empty, 1.8);
    const Usage large = time_process("lookup" + db_ + "'0 3 2 1/8 7 6 5/4 11 10 9'");
    within("One 3x4 query, beside `/bin/true`", large.wall, empty, 3);
    at_most("Its memory", large.bytes / 1e6, 16, " MB");
    const Pairs pairs = random_pairs({3, 4}, kMillion, Mix::any);
    const auto file =
        write_input(scratch_, "", kMillion, [&](std::size_t i) { return format_line(pairs, i); });
    at_most("Memory for a million 3x4 queries", time_process("lookup" + db_, file).bytes / 1e6, 300,
            " MB");
  }

  void streams() const {
    constexpr std::size_t kCases = 5 * kMillion;
    const Pairs pairs = random_pairs({}, kCases, Mix::any);
    const auto write = [&](const std::string& head, const Spelling& spelling,
                           const std::string& between, const std::string& end) {
      return write_input(scratch_, head, kCases, [&](std::size_t i) {
        return spelling.of(pairs.starts[i]) + between + spelling.of(pairs.goals[i]) + end;
      });
    };
    const auto judge_file = write(std::to_string(kCases) + '\n', {}, "\n", "\n");
    const double baseline = time_process("textbook_judge", judge_file).wall;
    const Usage judge = time_process("lookup", judge_file);
    faster("`lookup`, 5 million judge cases", judge.wall, baseline, 12);
    at_most("Its memory", judge.bytes / 1e6, 16, " MB");

    const std::array<Spelling, 4> spellings{
        {{"", "", "", ""}, {"", ",", ",", ""}, {"[[", ", ", "], [", "]]"}, {"", " ", "/", ""}}};
    const auto run = [](const std::filesystem::path& file) { return time_process("lookup", file); };
    const Usage packed = run(write("", spellings[0], " ", "\n"));
    faster("The same pairs as packed digits", packed.wall, baseline, 6);
    faster("as CSV", run(write("", spellings[1], ",", "\n")).wall, baseline, 6);
    faster("as nested lists", run(write("", spellings[2], " ", "\n")).wall, baseline, 6);
    faster("with slashes and CRLF", run(write("start,goal\r\n", spellings[3], ",", "\r\n")).wall,
           baseline, 6);
    const auto rows = [&](const std::string& work, double goal, const std::string& command,
                          const std::string& head, const auto& line) {
      const auto file = write_input(scratch_, head, kCases / 5, line);
      faster(work, 5 * time_process(command, file).wall, baseline, goal);
    };
    const auto packed_start = [&](std::size_t i) { return spellings[0].of(pairs.starts[i]); };
    rows("`--columns`, on an id and a start", 3, "lookup --columns board", "id,board\n",
         [&](std::size_t i) { return std::to_string(i) + ',' + packed_start(i) + '\n'; });
    rows("JSON Lines of starts", 0.7, "lookup", "",
         [&](std::size_t i) { return R"({"start":")" + pairs.starts[i].to_string() + "\"}\n"; });
    const Solver solver;
    const std::vector<Grid> starts = solver.scramble({}, {.count = Shape{}.states(), .seed = 1});
    rows("`check`, on a start and its moves", 1, "lookup check", "", [&](std::size_t i) {
      const Grid& start = starts[i % starts.size()];
      return start.to_string() + ' ' + to_string(start, solver.path(start, {}).value()) + '\n';
    });
    faster("Judge cases on the portable code",
           time_process("env TILEBASE_SIMD=portable lookup",
                        write(std::to_string(kCases) + '\n', {}, "\n", "\n"))
               .wall,
           baseline, 4);
    const Usage tenfold = run(write_input(scratch_, "", 10 * kCases, [&](std::size_t i) {
      return spellings[0].of(pairs.starts[i % kCases]) + ' ' +
             spellings[0].of(pairs.goals[i % kCases]) + '\n';
    }));
    within("50 million packed, beside 5 million", tenfold.wall, packed.wall, 12);
    at_most("Its memory", tenfold.bytes / 1e6, 16, " MB");
  }

  void generator() const {
    const auto run = [&](const std::string& arguments) {
      return time_process("gendb " + arguments + " -o '" + (scratch_ / "").string() + "'");
    };
    const auto file_bytes = [&](const std::string& size) {
      return static_cast<double>(std::filesystem::file_size(scratch_ / (size + ".tdb")));
    };
    faster("`gendb 3x3`, CPU time, beside nine searches", run("3x3").cpu, 9 * search_, 40);
    at_most("Its file", file_bytes("3x3") / 1e3, 110, " KB");

    const double per_state = search_ / static_cast<double>(Shape{}.states());
    const auto states = static_cast<double>(Shape{3, 4}.states());
    const Usage two = run("3x4 --threads 2");
    faster("`gendb 3x4`, CPU time for each state", two.cpu / (4 * states), per_state, 25);
    faster("Two threads, beside one", two.wall, run("3x4 --threads 1").wall, 1.7);
    at_most("Its memory", two.bytes / 1e6, 700, " MB");
    at_most("Its file, for each state", 8 * file_bytes("3x4") / (4 * states), 1.5, " bits");
    faster("`gendb 2x6`, CPU time for each state", run("2x6 --threads 2").cpu / (3 * states),
           per_state, 20);
    at_most("Its file, for each state", 8 * file_bytes("2x6") / (3 * states), 1.8, " bits");
  }

  void commands() const {
    const Pairs pairs = random_pairs({}, kMillion, Mix::solvable);
    const auto file =
        write_input(scratch_, "", kMillion, [&](std::size_t i) { return format_line(pairs, i); });
    within("`lookup path`, each of a million, beside a lookup",
           time_process("lookup path", file).wall / kMillion, lookup_, 12);
    const auto beside_search = [&](const std::string& arguments, double limit,
                                   const std::string& db = "") {
      within('`' + arguments + "`, beside a search", time_process("lookup " + db + arguments).wall,
             search_, limit);
    };
    beside_search("export", 1);
    beside_search("scramble -n 100000", 1);
    beside_search("audit --heuristic manhattan", 2);
    beside_search("stats --size 3x4", 15, db_);
    beside_search("scramble --size 3x4 -d 53 -n 18", 15, db_);
    beside_search("scramble --size 3x4 -d 30-40 -n 100000", 15, db_);
  }

  void searches() const {
    constexpr std::size_t kSearches = 500;
    const Pairs pairs = random_pairs({}, kSearches, Mix::solvable);
    Searcher searcher;
    for (const auto& [name, goal] :
         {std::pair("bfs", 10), {"bidirectional", 250}, {"astar", 500}}) {
      const SearchOptions options{.algorithm = parse_algorithm(name)};
      const double all = time_call([&] {
        for (std::size_t i = 0; i < kSearches; ++i) {
          keep(searcher.search(pairs.starts[i], pairs.goals[i], options));
        }
      });
      faster(std::string("One search by `") + name + '`', all / kSearches, search_, goal);
    }
  }

 private:
  static std::string format_line(const Pairs& pairs, std::size_t i) {
    return pairs.starts[i].to_string() + ' ' + pairs.goals[i].to_string() + '\n';
  }

  std::filesystem::path data_;
  std::string db_;
  TemporaryDirectory scratch_;
  double lookup_ = time_textbook_lookup();
  double search_ = time_call([] { keep(textbook::search({1, 2, 3, 4, 5, 6, 7, 8, 0})); });
};

}  // namespace

double time_textbook_lookup() {
  const Pairs boards = random_pairs({}, kCachedPairs, Mix::any);
  std::vector<textbook::Pair> pairs(kCachedPairs);
  for (std::size_t i = 0; i < kCachedPairs; ++i) {
    for (int cell = 0; cell < textbook::kCells; ++cell) {
      pairs[i].start[cell] = boards.starts[i][cell];
      pairs[i].goal[cell] = boards.goals[i][cell];
    }
  }
  const textbook::Table table;
  std::vector<std::int8_t> theirs(kCachedPairs);
  std::vector<std::int8_t> ours(kCachedPairs);
  const double seconds = time_call([&] { table.distances(pairs, theirs); });
  Database::open(Shape{}).distances(boards.starts, boards.goals, ours);
  if (ours != theirs) throw std::logic_error("the library and the textbook table disagree");
  return seconds / kCachedPairs;
}

void print_goals(const std::filesystem::path& data) {
  print_heading();
  const Goals goals(data);
  goals.calls();
  goals.one_query();
  goals.commands();
  goals.searches();
  goals.streams();
  goals.generator();
}

}  // namespace tilebase::bench
