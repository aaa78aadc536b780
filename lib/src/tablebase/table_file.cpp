#include "tablebase/table_file.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tilebase/error.hpp>

namespace tilebase {
namespace {

/// On rows of two, an entry is mostly its distance, which lies close to that of the entry before.
bool stores_differences(const Geometry& geometry) { return geometry.width() == 2; }

std::uint8_t encode_metric(Metric metric) { return metric == Metric::multi_tile ? 2 : 1; }

}  // namespace

std::array<std::uint8_t, 4> make_label(Shape shape, Encoding encoding, Metric metric) {
  return {static_cast<std::uint8_t>(get_file_shape(shape).rows()),
          static_cast<std::uint8_t>(get_file_shape(shape).cols()), encode_metric(metric),
          static_cast<std::uint8_t>(encoding)};
}

format::Layout make_layout(const Geometry& geometry) {
  return {make_label(geometry.shape(), Encoding::byte_per_row, geometry.metric()),
          static_cast<std::uint32_t>(geometry.blocks()),
          static_cast<std::uint32_t>(geometry.block_size())};
}

Shape get_shape(const BlockReader& file) {
  const int rows = file.layout().label[0];
  const int cols = file.layout().label[1];
  const auto is_supported = [&](Shape shape) {
    if (!is_pdb_file(file)) return shape.has_table();
    return shape.fits_board() || (get_encoding(file) == Encoding::recorded_partitions &&
                                  has_file_format(shape, get_metric(file)));
  };
  if (!Shape::exists(rows, cols) || !is_supported({rows, cols})) {
    file.throw_damaged("its header has an unsupported board size");
  }
  return {rows, cols};
}

Metric get_metric(const BlockReader& file) {
  const bool is_multi_tile = file.layout().label[2] == encode_metric(Metric::multi_tile);
  return is_multi_tile ? Metric::multi_tile : Metric::single_tile;
}

void require_layout(const BlockReader& file, const format::Layout& layout) {
  if (file.layout() == layout) return;
  file.throw_damaged("its header has an unsupported metric, encoding or layout");
}

Geometry get_geometry(const BlockReader& file) {
  const Shape shape = get_shape(file);
  if (is_pdb_file(file)) {
    throw DamagedDatabase(file.name() + " holds pattern databases for " + shape.to_string() +
                              "; expected a tablebase",
                          {}, {file.name()});
  }
  const Geometry geometry(shape, get_metric(file));
  require_layout(file, make_layout(geometry));
  return geometry;
}

void prepare_block(const Geometry& geometry, std::span<std::uint8_t> entries) {
  if (!stores_differences(geometry)) return;
  std::array<std::uint8_t, Geometry::kMaxBlockSize>
      before;  // An in-place transform is not vectorized.
  std::ranges::copy(entries, before.begin());
  std::transform(entries.begin() + 1, entries.end(), before.begin(), entries.begin() + 1,
                 std::minus<>());
}

void read_entries(const BlockReader& file, const Geometry& geometry, std::size_t block,
                  std::span<std::uint8_t> entries, BlockReader::Workspace& workspace) {
  file.read_block(block, entries, workspace);
  if (stores_differences(geometry)) {
    std::partial_sum(entries.begin(), entries.end(), entries.begin());
  }
}

}  // namespace tilebase
