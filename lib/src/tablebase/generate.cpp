#include "tablebase/generate.hpp"

#include <algorithm>
#include <utility>

#include "platform/parallel.hpp"
#include "storage/writer.hpp"
#include "tablebase/generator/multi_tile_bfs.hpp"
#include "tablebase/generator/retrograde.hpp"

namespace tilebase {
namespace {

/// An estimate for the progress bar, because the depth is unknown until the search ends.
double estimate_table_fraction(const Geometry& geometry, int depth) {
  const int quarters = geometry.metric() == Metric::multi_tile ? 2 : 3;
  const int expected_depth = geometry.cells() * (geometry.rows() + geometry.width()) * quarters / 4;
  return std::min(0.99, static_cast<double>(depth) / expected_depth);
}

template <typename Bfs>
DatabaseSummary generate_tables(const Geometry& geometry, std::unique_ptr<Sink> sink,
                                const WorkOptions& options) {
  BlockWriter writer(std::move(sink), make_layout(geometry));
  const unsigned threads = resolve_thread_count(options.threads);
  Bfs search(geometry, threads);
  int max_distance = 0;
  for (int table = 0; table < geometry.tables(); ++table) {
    search.start(table);
    while (search.advance()) {
      if (!options.progress) continue;
      options.progress((table + estimate_table_fraction(geometry, search.depth())) /
                       geometry.tables());
    }
    max_distance = std::max(max_distance, search.depth());
    writer.append(geometry.get_first_block(1, 0), threads,
                  [&](std::size_t block, std::span<std::uint8_t> entries) {
                    search.take_block(block, entries);
                    prepare_block(geometry, entries);
                  });
  }
  if (options.progress) options.progress(1);
  return summarize(geometry, writer.commit(), max_distance);
}

}  // namespace

DatabaseSummary generate_tablebase(Shape shape, std::unique_ptr<Sink> sink,
                                   const WorkOptions& options) {
  const Geometry geometry(get_file_shape(shape), options.metric);
  return options.metric == Metric::multi_tile
             ? generate_tables<MultiTileBfs>(geometry, std::move(sink), options)
             : generate_tables<TablebaseBfs>(geometry, std::move(sink), options);
}

}  // namespace tilebase
