// Converts options to library types. An error names the option.
#pragma once

#include <tilebase/tilebase.hpp>

#include "lookup/move_format.hpp"
#include "lookup/options.hpp"

namespace tilebase::tools {

ReadOptions get_read_options(const CommandLine& line);
/// For commands that read no boards.
Grid get_goal(const CommandLine& line);
/// The same for those that need a tablebase.
Board get_tablebase_goal(const CommandLine& line, const Solver& solver);
Notation get_notation(const CommandLine& line);
MoveFormat get_move_format(const CommandLine& line);
DrawOptions get_draw_options(const CommandLine& line);
std::optional<std::uint64_t> get_node_limit(const CommandLine& line);
QueryOptions get_query_options(const CommandLine& line);
DistanceRange get_distance_range(const CommandLine& line);
HeuristicChoice get_heuristic_choice(const CommandLine& line);

}  // namespace tilebase::tools
