// Every option of lookup. Each command lists those that it takes.
#pragma once

#include <array>

#include "common/command_line.hpp"

namespace tilebase::tools {

inline constexpr Option kGoal{"--goal", "GOAL", "A board, or last (default), first or snail"};
inline constexpr Option kSize{"--size", "RxC", "Board size for flat lists (default: 3x3)"};
inline constexpr Option kDb{"--db", "PATH", "Database file or directory (default: search path)"};
inline constexpr Option kJson{"--json", "", "Write JSON Lines"};

inline constexpr Option kFile{"--file", "FILE", "Input file; repeatable (default: standard input)",
                              "-f", true};
inline constexpr Option kPairs{"--pairs", "", "Read boards in start/goal pairs, also across lines"};
inline constexpr Option kColumns{"--columns", "NAMES",
                                 "Columns or JSON keys to read: start,goal or 2-10"};
inline constexpr Option kKeep{"--keep", "NAMES", "Columns to copy in front of each result"};
inline constexpr Option kHeader{"--header", "", "Treat an all-numeric first row as a header"};
inline constexpr Option kNoHeader{"--no-header", "", "Treat the first row as a board"};
inline constexpr Option kBlank{"--blank", "TEXT", "Additional symbol for the blank"};
inline constexpr Option kKeepGoing{"--keep-going", "",
                                   "Print \"error\" for an invalid row, and continue"};

inline constexpr Option kNotation{"--moves", "NOTATION",
                                  "blank (direction of the blank, default), tile\n(direction of "
                                  "the tile), number (tile numbers) or boards"};
inline constexpr Option kCompact{"--compact", "",
                                 "Write repeated letters with a count, as in U2RD2"};
inline constexpr Option kOrder{"--order", "ORDER",
                               "Tie-breaking order of blank moves (default: DLRU)"};
inline constexpr Option kAll{"--all", "", "Print all optimal solutions, on one line"};
inline constexpr Option kCount{"--count", "", "Print only the number of optimal solutions"};
inline constexpr Option kShow{"--show", "", "Draw the board after each move"};

inline constexpr Option kSvg{"--svg", "", "Write an SVG image, on one line"};
inline constexpr Option kEffort{"--effort", "0..9",
                                "Higher is slower and finds fewer moves (default: 5)"};
inline constexpr Option kExplain{"--explain", "", "Append the parity argument, after a tab"};

inline constexpr Option kDistance{"--distance", "D",
                                  "A distance, or a range such as 10-15 (default: any)", "-d"};
inline constexpr Option kNumber{"--number", "N", "Number of boards (default: 1)", "-n"};
inline constexpr Option kEach{"--each", "", "Sample -n boards at each distance of -d"};
inline constexpr Option kSkip{"--skip", "K", "Omit the seed's first K boards (default: 0)"};
inline constexpr Option kUnsolvable{"--unsolvable", "", "Sample boards that cannot reach the goal"};
inline constexpr Option kSeed{"--seed", "N", "Seed for reproducible boards (default: random)"};

inline constexpr Option kAlgorithm{"--algorithm", "NAME",
                                   "bfs, bidirectional, astar (default) or idastar"};
inline constexpr Option kHeuristic{
    "--heuristic", "NAME",
    "manhattan (default for search), misplaced,\nlinear-conflict or patterns (additive PDBs)"};
inline constexpr Option kWeight{"--weight", "W", "Heuristic multiplier; rounds down (default: 1)"};
inline constexpr Option kCountBlank{"--count-blank", "",
                                    "Count the blank as a tile, which is inadmissible"};
inline constexpr Option kCompare{"--compare", "",
                                 "Compare all algorithms and heuristics in a table"};
inline constexpr Option kNodeLimit{"--node-limit", "N",
                                   "Maximum nodes per search, or unlimited\n(default: 50000000)"};

inline constexpr Option kSolverNodeLimit{
    kNodeLimit.name, "N",
    "Maximum nodes per search, or unlimited (default:\nunlimited up to "
    "12 cells and on 4x4, otherwise\nat most 250000000)"};
inline constexpr Option kStats{"--stats", "", "Report the nodes and seconds of each query"};

inline constexpr std::array kCommonOptions{kGoal, kSize, kDb, kJson, kHelp, kVersion};
inline constexpr std::array kInputOptions{kFile,   kPairs,    kColumns, kKeep,
                                          kHeader, kNoHeader, kBlank,   kKeepGoing};

}  // namespace tilebase::tools
