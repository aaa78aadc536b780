#include "pdb/line_class_file.hpp"

#include <algorithm>

#include "pdb/file.hpp"
#include "platform/parallel.hpp"
#include "storage/writer.hpp"
#include "tablebase/table_file.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

std::unique_ptr<LineClassPdb> allocate_file_pdb(Shape shape) {
  return std::make_unique<LineClassPdb>(
      LineClassPattern::make(shape, 0, PositionRanker::kMaxTiles, false), kPdbBlockSize);
}

format::Layout make_file_layout(const LineClassPdb& database) {
  return {make_label(database.get_pattern().shape, Encoding::patterns, Metric::multi_tile),
          static_cast<std::uint32_t>(database.get_bytes().size() / kPdbBlockSize), kPdbBlockSize};
}

/// Calls job(work_options), and returns the summary without the file's size.
DatabaseSummary run_with_progress(const LineClassPdb& database, const WorkOptions& options,
                                  const auto& job) {
  const Shape shape = database.get_pattern().shape;
  DatabaseSummary summary{.shape = shape,
                          .tables = 1,
                          .states = std::uint64_t{database.get_ranker().count_ranks()} *
                                    database.get_graph().count_lines(),
                          .patterns = true,
                          .metric = Metric::multi_tile};
  const auto report_progress = [&](int value) {
    summary.max_distance = std::max(summary.max_distance, value);
    // An estimate, because the maximum is unknown until the search ends.
    if (options.progress) options.progress(std::min(0.99, value / (2.0 * shape.cells())));
  };
  job(PdbWorkOptions{resolve_thread_count(options.threads), report_progress});
  if (options.progress) options.progress(1);
  return summary;
}

}  // namespace

std::unique_ptr<LineClassPdb> read_line_class_pdb(const BlockReader& file, unsigned thread_count) {
  const Shape shape = get_shape(file);
  if (shape != shape.transposed()) file.throw_damaged("its header has an unsupported board size");
  std::unique_ptr<LineClassPdb> database = allocate_file_pdb(shape);
  require_layout(file, make_file_layout(*database));
  read_pdb_blocks(file, 0, database->get_bytes(), thread_count);
  return database;
}

DatabaseSummary generate_line_class_file(Shape shape, std::unique_ptr<Sink> sink,
                                         const WorkOptions& options) {
  const std::unique_ptr<LineClassPdb> database = allocate_file_pdb(shape);
  const format::Layout layout = make_file_layout(*database);
  BlockWriter writer(std::move(sink), layout);
  DatabaseSummary summary = run_with_progress(*database, options, [&](const PdbWorkOptions& work) {
    generate_line_class_pdb(*database, work);
    const auto fill = [&](std::size_t block, std::span<std::uint8_t> out) {
      std::copy_n(&database->get_bytes()[block * out.size()], out.size(), out.begin());
    };
    writer.append(layout.blocks, work.threads, fill, Coding::plain);
  });
  summary.bytes = writer.commit();
  return summary;
}

DatabaseSummary verify_line_class_file(const BlockReader& file, const WorkOptions& options) {
  const auto database = read_line_class_pdb(file, resolve_thread_count(options.threads));
  DatabaseSummary summary = run_with_progress(*database, options, [&](const PdbWorkOptions& work) {
    if (const std::optional<std::uint64_t> index = find_invalid_entry(*database, work)) {
      file.throw_damaged(format_text("entry {} has a value that its neighbors contradict", *index));
    }
  });
  summary.bytes = file.bytes();
  return summary;
}

}  // namespace tilebase
