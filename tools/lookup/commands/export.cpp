#include <array>

#include "lookup/command.hpp"
#include "lookup/reply.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kExportHelp = R"(Usage: lookup export [OPTIONS]

Prints every solvable board with its distance, as CSV. Requires a tablebase (up
to 12 cells).

Examples:
  lookup export > distances.csv
  lookup export -d 31
  lookup export --size 2x3 --json
)";

constexpr std::array kExportOptions{kDistance, kMetric};

Status run_export(Context& context) {
  const Board goal = get_tablebase_goal(context.line, context.solver);
  Output& out = context.out;
  // Held back, so that a missing database prints nothing.
  std::string_view header = context.json ? "" : "board,distance\n";
  const auto print = [&](std::span<const Board> boards, std::span<const std::int8_t> distances) {
    out << std::exchange(header, "");
    for (std::size_t i = 0; i < boards.size(); ++i) {
      if (context.json) {
        begin_object(context, {boards[i], goal}, distances[i]).end_line();
      } else {
        out << boards[i] << ',' << distances[i] << '\n';
      }
    }
  };
  for_each_board(context.solver.database(goal.shape()), goal, print,
                 get_distance_range(context.line));
  out << header;
  return Status::answered;
}

}  // namespace

const Command kExportCommand{"export",       "Print every board with its distance",
                             kExportHelp,    false,
                             kExportOptions, run_export};

}  // namespace tilebase::tools
