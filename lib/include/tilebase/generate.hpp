#pragma once

#include <cstdint>
#include <filesystem>
#include <tilebase/metric.hpp>
#include <tilebase/progress.hpp>
#include <tilebase/shape.hpp>

namespace tilebase {

/// What a database file holds.
struct DatabaseSummary {
  std::filesystem::path file;
  Shape shape;
  int tables = 0;
  std::uint64_t states = 0;  ///< in all tables together
  std::uint64_t bytes = 0;
  int max_distance = 0;   ///< or the maximum value in a pattern database
  bool patterns = false;  ///< the file holds pattern databases, and not a tablebase
  Metric metric = Metric::single_tile;
};

struct WorkOptions {
  unsigned threads = 0;  ///< 0 for one per core
  Progress progress;
  Metric metric = Metric::single_tile;  ///< for generate(); verify() reads it from the file
};

/// Builds the database for `shape` and its transpose: a tablebase up to 12 cells, and pattern
/// databases up to 16 and for 5x5 (in the multi-tile metric, only for 4x4). Creates missing parent
/// directories. The write is atomic: after any failure, an existing file is unchanged.
TILEBASE_API DatabaseSummary generate(Shape shape, const std::filesystem::path& file_or_directory,
                                      const WorkOptions& options = {});

/// Checks every byte of the file, then proves every value from the values of its neighbors. Throws
/// DamagedDatabase at the first error.
TILEBASE_API DatabaseSummary verify(const std::filesystem::path& file,
                                    const WorkOptions& options = {});

}  // namespace tilebase
