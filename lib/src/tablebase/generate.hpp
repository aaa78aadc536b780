// Generates and verifies tablebases. The summaries lack only the file name.
#pragma once

#include <memory>
#include <tilebase/generate.hpp>

#include "tablebase/table_file.hpp"

namespace tilebase {

DatabaseSummary generate_tablebase(Shape shape, std::unique_ptr<Sink> sink,
                                   const WorkOptions& options);

DatabaseSummary verify_tablebase(const BlockReader& file, const WorkOptions& options);

inline DatabaseSummary summarize(const Geometry& geometry, std::uint64_t bytes, int max_distance) {
  return {.shape = geometry.shape(),
          .tables = geometry.tables(),
          .states = geometry.shape().states() * geometry.tables(),
          .bytes = bytes,
          .max_distance = max_distance,
          .metric = geometry.metric()};
}

}  // namespace tilebase
