// The benchmarks. `data` is a directory with the databases for 2x5, 2x6 and 3x4.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <tilebase/solver.hpp>

namespace tilebase::bench {

/// Seconds for one lookup in the textbook table.
double time_textbook_lookup();

/// Prints each speed goal beside the textbook's time in the same run.
void print_goals(const std::filesystem::path& data);

/// The same for the 15-puzzle. `hardest` may name a list of the boards at 80 moves.
void print_fifteen(const std::filesystem::path& hardest);

/// The same for the multi-tile metric.
void print_multi_tile();

/// The same for 5x5. `list` may name Korf and Felner's boards, the easiest first.
void print_twenty_four(const std::filesystem::path& list);

/// Seconds for a random board in the textbook solver, which is T.
double time_textbook_solver();

/// Prints the length and the time of `solve`, on random boards and on those of the lists.
void print_solve(int effort, std::span<const std::filesystem::path> lists);
/// The same on a few boards, for each effort.
void print_efforts();

/// Prints how far the default node limit reaches on 3x5, 2x7 and 2x8.
void print_narrow();
/// The same from 18 to 25 cells, on all cores.
void print_large_reach();
/// One row of those. One Solver answers all boards, so the time includes its tables once.
void print_reach(std::span<const Grid> starts, const Grid& goal, const SolverOptions& options,
                 const std::string& label);

/// Prints the time of each feature through C++, C and lookup, from 3x3 to 100x100.
void print_interfaces();

/// Prints the time for each query, by feature, interface, number of queries and size.
void print_matrix(const std::filesystem::path& data);

}  // namespace tilebase::bench
