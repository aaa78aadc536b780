#include <array>
#include <cstring>
#include <vector>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kDistanceHelp =
    R"(Exact answers for sliding-tile puzzles, such as the 8- and the 15-puzzle.

Usage: lookup [COMMAND] [START [GOAL]] [OPTIONS]

Without a command, prints the optimal number of moves, or -1 if the goal is
unreachable. Without boards, reads queries from standard input: one per line, or
a count and then pairs. 0 is the blank; the default goal is 1 2 3/4 5 6/7 8 0.

Examples:
  lookup 867254301                    31
  lookup 867254301 012345678          27
  lookup "[[4, 1, 2], [5, 0, 3]]"     5
  lookup 867254301 --metric mtm       20
  lookup path 413726058               UURDDR
  lookup < cases.txt
)";

constexpr std::array kDistanceOptions{kMetric, kSolverNodeLimit, kThreads, kStats};

/// The text of a distance, so that writing one is a copy and no branch.
struct Line {
  std::array<char, 7> text{};
  std::uint8_t length = 0;
};

constexpr auto kLines = [] {
  std::array<Line, 256> lines{};
  for (int distance = 0; distance < UINT8_MAX; ++distance) {
    Line& line = lines[distance];
    for (const int power : {100, 10, 1}) {
      if (distance >= power || power == 1) {
        line.text[line.length++] = static_cast<char>('0' + distance / power % 10);
      }
    }
    line.text[line.length++] = '\n';
  }
  lines.back() = {{'-', '1', '\n'}, 3};
  return lines;
}();

void write_lines(Output& out, std::span<const int> distances) {
  char* end = out.reserve(distances.size() * sizeof(Line));
  for (const int distance : distances) {
    const Line& line = kLines[static_cast<std::uint8_t>(distance)];
    std::memcpy(end, &line, sizeof line);
    end += line.length;
  }
  out.advance_to(end);
}

void print(Context& context, const Query& query, std::optional<int> distance) {
  if (context.json) {
    begin_object(context, query, distance).end_line();
  } else {
    begin_line(context.out, query.kept) << distance.value_or(-1) << '\n';
  }
  if (!distance) context.notices.explain_unreachable(query.start, query.goal);
}

Status run_distance(Context& context) {
  std::vector<int> distances;
  const auto find = [&](const Query& query, const QueryOptions& options) {
    return context.solver.distance(query.start, query.goal, options);
  };
  QueryQueue::Handlers handlers =
      make_handlers(context, find, std::bind_front(print, std::ref(context)));
  handlers.answer_batch = [&](std::span<const Board> starts, std::span<const Board> goals) {
    distances.resize(starts.size());
    context.solver.distances(starts, goals, distances);
    if (!context.json && !context.notices.explains()) return write_lines(context.out, distances);
    for (std::size_t i = 0; i < distances.size(); ++i) {
      print(context, {starts[i], goals[i]},
            distances[i] >= 0 ? std::optional(distances[i]) : std::nullopt);
    }
  };
  return answer_queries(context, {.handlers = handlers});
}

}  // namespace

const Command kDistanceCommand{
    .help = kDistanceHelp, .takes_queries = true, .options = kDistanceOptions, .run = run_distance};

}  // namespace tilebase::tools
