// Seeded inputs for the benchmarks, in memory and as files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <tilebase/database.hpp>
#include <vector>

#include "bench/temporary_directory.hpp"

namespace tilebase::bench {

inline constexpr std::size_t kMillion = 1'000'000;
inline constexpr int kMaxBuiltInCells = 9;

/// The built-in database, or else the one in the directory `data`.
Database open_database(const std::filesystem::path& data, Shape shape);

struct Pairs {
  std::vector<Board> starts;
  std::vector<Board> goals;
};

enum class Mix : std::uint8_t { any, solvable, unsolvable };

/// Uniformly random among the pairs of that kind.
Pairs random_pairs(Shape shape, std::size_t count, Mix mix);

struct ListedQuery {
  std::string boards;
  int length = 0;
};

/// A line of `file` is a start, a goal and a length, between tabs, or else a comment.
std::vector<ListedQuery> read_list(const std::filesystem::path& file);

/// How a board is written.
struct Spelling {
  std::string open;
  std::string between_tiles = " ";
  std::string between_rows = " ";
  std::string close;

  [[nodiscard]] std::string of(Board board) const;
};

/// Writes `head` and then `line` of each number below `count`, over the last such file.
std::filesystem::path write_input(const TemporaryDirectory& temporary, const std::string& head,
                                  std::size_t count,
                                  const std::function<std::string(std::size_t)>& line);

}  // namespace tilebase::bench
