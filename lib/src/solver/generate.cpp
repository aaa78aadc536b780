// Generates and verifies the database file for a size.
#include "tablebase/generate.hpp"

#include <tilebase/error.hpp>

#include "pdb/cache.hpp"
#include "pdb/line_class_file.hpp"

namespace tilebase {

DatabaseSummary generate(Shape shape, const std::filesystem::path& file_or_directory,
                         const WorkOptions& options) {
  if (!has_file_format(shape, options.metric)) {
    throw InputError(
        shape.to_string() +
            (options.metric == Metric::multi_tile
                 ? " has no database in the multi-tile metric; expected 4x4 or at most 12 cells"
                 : " has no database; expected 5x5 or at most 16 cells"),
        "other sizes are searched without one");
  }
  if (file_or_directory.empty()) {
    throw InputError("the path is empty; expected a file or a directory");
  }
  const bool directory =
      !file_or_directory.has_filename() || get_path_kind(file_or_directory) == PathKind::directory;
  const auto file =
      directory ? file_or_directory / get_file_name(shape, options.metric) : file_or_directory;
  DatabaseSummary summary;
  if (shape.has_table()) {
    summary = generate_tablebase(shape, create_file(file), options);
  } else if (options.metric == Metric::multi_tile) {
    summary = generate_line_class_file(shape, create_file(file), options);
  } else if (shape.fits_board()) {
    summary = generate_pdb_file(shape, create_file(file), options);
  } else {
    summary =
        generate_pdb_file(shape, create_file(file), options,
                          get_search_partitions(shape, 0, get_max_tiles(shape, PdbTier::large)));
  }
  summary.file = file;
  return summary;
}

DatabaseSummary verify(const std::filesystem::path& file, const WorkOptions& options) {
  auto reader = std::make_unique<BlockReader>(open_file(file));
  DatabaseSummary summary;
  if (!is_pdb_file(*reader)) {
    summary = verify_tablebase(*reader, options);
  } else if (get_metric(*reader) == Metric::multi_tile) {
    summary = verify_line_class_file(*reader, options);
  } else {
    summary = verify_pdb_file(std::move(reader), options);
  }
  summary.file = file;
  return summary;
}

}  // namespace tilebase
