#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <tilebase/board.hpp>
#include <tilebase/metric.hpp>

namespace tilebase {

/// The tablebase for one size and metric: the exact distance between any two boards.
///
/// Copies are cheap and share their tables, and every method is thread-safe. A query does no search
/// and no allocation. It may be the first to load a block of the file, so it may throw
/// DamagedDatabase or IoError; the Database stays usable. A board of another size is an InputError.
class TILEBASE_API Database {
 public:
  /// The built-in tablebase (up to 9 cells), or else the first file in $TILEBASE_PATH, at
  /// default_path(), or under $XDG_DATA_DIRS.
  [[nodiscard]] static Database open(Shape shape, Metric metric = Metric::single_tile);
  /// The given file. It answers both its size and the transpose.
  [[nodiscard]] static Database open(const std::filesystem::path& file);
  /// The given file, or the file for `shape` in the given directory.
  [[nodiscard]] static Database open(const std::filesystem::path& file_or_directory, Shape shape,
                                     Metric metric = Metric::single_tile);

  /// Where gendb writes by default: under $XDG_DATA_HOME/tilebase, or ~/.local/share/tilebase.
  [[nodiscard]] static std::filesystem::path default_path(Shape shape,
                                                          Metric metric = Metric::single_tile);

  [[nodiscard]] Shape shape() const;
  /// Every function that takes a Database counts moves in its metric.
  [[nodiscard]] Metric metric() const;

  /// The minimum number of moves from `start` to `goal`, or nothing if `goal` is unreachable.
  [[nodiscard]] std::optional<int> distance(Board start, Board goal) const {
    // In this form value_or(-1) needs no branch, which random queries would mispredict.
    const int moves = distance_or_minus_one(start, goal);
    std::optional<int> result(moves);
    if (moves == -1) result.reset();
    return result;
  }
  /// The same for many pairs, with -1 for an unreachable goal. The spans must have equal lengths.
  void distances(std::span<const Board> starts, std::span<const Board> goals,
                 std::span<std::int8_t> out) const;
  /// The same with one goal for all.
  void distances(std::span<const Board> starts, Board goal, std::span<std::int8_t> out) const;

 private:
  friend class GoalTable;
  class Impl;

  explicit Database(std::shared_ptr<const Impl> impl);
  [[nodiscard]] int distance_or_minus_one(Board start, Board goal) const;

  std::shared_ptr<const Impl> impl_;
};

}  // namespace tilebase
