#include <unistd.h>

#include <algorithm>
#include <array>

#include "lookup/command.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kStatsHelp = R"(Usage: lookup stats [OPTIONS]

Prints the number of boards at each distance from the goal, the mean distance
and the boards at the maximum distance. Requires a tablebase (up to 12 cells).

Examples:
  lookup stats
  lookup stats --goal snail
  lookup stats --size 2x4 --json
)";

constexpr std::array kStatsOptions{kMetric};

void write_counts(Output& out, const std::vector<std::uint64_t>& counts) {
  constexpr int kColumnWidth = 10;
  const Terminal terminal(STDOUT_FILENO);
  const std::uint64_t max_count = std::ranges::max(counts);
  const int longest_bar = std::clamp(terminal.width() - 2 * kColumnWidth - 1, 1, 80);
  out << std::format("distance{:>{}}\n", "boards", kColumnWidth);
  for (std::size_t distance = 0; distance < counts.size(); ++distance) {
    out << std::format("{:8}{:{}}", distance, counts[distance], kColumnWidth);
    const std::size_t bar = (2 * counts[distance] * longest_bar + max_count) / (2 * max_count);
    if (terminal.is_terminal() && bar > 0) out << "  " << std::string(bar, '#');
    out << '\n';
  }
}

Status run_stats(Context& context) {
  const Board goal = get_tablebase_goal(context.line, context.solver);
  const Stats found = stats(context.solver.database(goal.shape()), goal);
  Output& out = context.out;
  if (context.json) {
    JsonObject(out)
        .add("goal", goal)
        .add("states", goal.shape().states())
        .add("counts", found.counts)
        .add("mean", found.mean)
        .add("hardest", found.hardest)
        .end_line();
    return Status::answered;
  }
  write_counts(out, found.counts);
  out << "\ngoal " << goal << "\nstates " << goal.shape().states() << "\nmean "
      << std::format("{:.4f}", found.mean) << "\nhardest, at " << found.counts.size() - 1
      << " moves:\n";
  for (const Board board : found.hardest) out << board << '\n';
  return Status::answered;
}

}  // namespace

const Command kStatsCommand{"stats",       "Print the distance histogram and the hardest boards",
                            kStatsHelp,    false,
                            kStatsOptions, run_stats};

}  // namespace tilebase::tools
