// Scrambles, and the functions on whole databases: statistics, export, generation and verification.
#include <nanobind/stl/filesystem.h>

#include "batches.hpp"
#include "bind.hpp"

namespace tilebase::python {
namespace {

using nb::handle;

void require_list_capacity(std::uint64_t boards, Shape shape) {
  const std::uint64_t max_count =
      120'000'000 / std::max(shape.cells(), 12);  // About 3 GB of tuples.
  if (boards <= max_count) return;
  throw InputError("a list holds up to " + format_count(max_count, "board") + ", not " +
                   format_number(boards) + ": pass as_array=True");
}

nb::object sample_boards(std::uint64_t count, handle distance, std::optional<std::uint64_t> seed,
                         bool each, std::uint64_t skip, bool unsolvable, bool as_array, handle goal,
                         unsigned threads, const NodeLimit& node_limit, handle size, handle db,
                         std::string_view metric) {
  const Grid target = to_goal(goal, to_shape(size));
  const Shape shape = target.shape();
  const Solver solver = get_solver(db, metric);
  const ScrambleOptions options{.count = count,
                                .range = to_range(distance),
                                .seed = seed,
                                .progress = check_signals,
                                .each = each,
                                .skip = skip,
                                .unsolvable = unsolvable};
  if (!as_array && count <= shape.states()) require_list_capacity(count, shape);
  BoardArray array(shape, as_array && count <= shape.states() ? count : 0);
  std::vector<Grid> boards;
  run_search(make_query_options(threads, node_limit), [&](const QueryOptions& search) {
    solver.scramble(
        target, options,
        [&](const Grid& board, std::optional<int> /*distance*/) {
          as_array ? array.add(board) : boards.push_back(board);
        },
        search);
  });
  return as_array ? array.finish() : from_boards(boards);
}

nb::object compute_stats(handle goal, handle size, handle db, std::string_view metric) {
  const GoalAndTable table = to_table(goal, size, db, metric);
  const Stats found = run_without_gil([&] { return stats(table.database, table.goal); });
  return get_python_type("Stats")(
      found.counts, found.mean,
      from_boards(std::vector<Grid>(found.hardest.begin(), found.hardest.end())));
}

nb::object export_table(handle distance, bool as_array, handle goal, handle size, handle db,
                        std::string_view metric) {
  const GoalAndTable table = to_table(goal, size, db, metric);
  const DistanceRange range = to_range(distance);
  const std::vector<std::uint64_t> counts =
      run_without_gil([&] { return stats(table.database, table.goal).counts; });
  std::uint64_t total = 0;
  for (int moves = range.least; moves <= range.most && moves < std::ssize(counts); ++moves) {
    total += counts[moves];
  }
  if (!as_array) {
    require_list_capacity(total, table.goal.shape());
    nb::list rows;
    const auto add = [&](std::span<const Board> boards, std::span<const std::int8_t> distances) {
      for (std::size_t i = 0; i < boards.size(); ++i) {
        rows.append(nb::make_tuple(from_board(boards[i]), distances[i]));
      }
      check_signals();
    };
    for_each_board(table.database, table.goal, add, range);
    return rows;
  }
  BoardArray all_boards(table.goal.shape(), total);
  std::vector<std::int32_t> all_distances;
  all_distances.reserve(total);
  const auto add = [&](std::span<const Board> boards, std::span<const std::int8_t> distances) {
    all_boards.add(boards);
    all_distances.append_range(distances);
    check_signals();
  };
  run_without_gil([&] { for_each_board(table.database, table.goal, add, range); });
  return nb::make_tuple(all_boards.finish(), to_array(std::move(all_distances), {total}));
}

nb::object from_summary(const DatabaseSummary& summary) {
  return get_python_type("DatabaseSummary")(summary.file, summary.shape.to_string(), summary.states,
                                            summary.bytes, summary.max_distance);
}

nb::object generate_file(handle size, handle path, unsigned threads, std::string_view metric) {
  const WorkOptions options{threads, check_signals, parse_metric(metric)};
  const Shape shape = to_shape(size).value_or(Shape{});
  const std::filesystem::path target =
      path.is_none() ? Database::default_path(shape, options.metric) : to_path(path);
  return from_summary(run_without_gil([&] { return generate(shape, target, options); }));
}

nb::object verify_file(handle path, unsigned threads) {
  const std::filesystem::path file = to_path(path);
  return from_summary(run_without_gil([&] { return verify(file, {threads, check_signals}); }));
}

}  // namespace

void bind_tables(nb::module_& module) {
  const auto goal = optional_arg("goal");
  const auto distance = optional_arg("distance");
  const auto as_array = nb::arg("as_array") = false;
  const auto threads = nb::arg("threads") = 0;
  const nb::kw_only keywords;

  define(module, "scramble", sample_boards,
         "Distinct boards, sampled uniformly: a list, or an array (count, rows, cols).\n\n"
         "distance is a number, an inclusive pair (min, max), or None for any.\n"
         "Above 12 cells, boards at a distance are proved to be there, and not uniform.\n"
         "each draws count boards at each distance, and skip leaves out the seed's first boards.\n"
         "A seed gives the same boards as lookup does, in every release.",
         nb::arg("count") = 1, keywords, distance, optional_arg("seed"), nb::arg("each") = false,
         nb::arg("skip") = 0, nb::arg("unsolvable") = false, as_array, goal, threads,
         optional_arg("node_limit"));
  define(module, "stats", compute_stats,
         "The boards at each distance, the mean and the hardest boards.", goal, keywords);
  define(module, "export", export_table,
         "Every board that can reach goal with its distance: a list of pairs, or two arrays.\n\n"
         "distance filters them, as for scramble().",
         keywords, distance, as_array, goal);
  define_plain(module, "generate", generate_file,
               "Builds a database, by default where every call finds it. threads=0 uses one thread "
               "per core.",
               nb::arg("size"), optional_arg("path"), keywords, threads, metric_arg());
  define_plain(module, "verify", verify_file,
               "Checks every byte of a database and proves every distance.", nb::arg("path"),
               keywords, threads);
}

}  // namespace tilebase::python
