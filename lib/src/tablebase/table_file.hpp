// The layout of a tablebase in a block file, and that file's name.
#pragma once

#include <span>
#include <string>

#include "storage/reader.hpp"
#include "tablebase/geometry.hpp"

namespace tilebase {

/// A size and its transpose share the file of the one with fewer rows.
constexpr Shape get_file_shape(Shape shape) {
  return shape.rows() <= shape.cols() ? shape : shape.transposed();
}

inline std::string get_file_name(Shape shape, Metric metric) {
  return get_file_shape(shape).to_string() + (metric == Metric::multi_tile ? "-mtm.tdb" : ".tdb");
}

/// Whether gendb builds a file for this size and metric.
constexpr bool has_file_format(Shape shape, Metric metric) {
  return metric == Metric::multi_tile ? shape.is_always_exact()
                                      : shape.fits_board() || shape == Shape{5, 5};
}

/// The last byte of a file's label.
enum class Encoding : std::uint8_t { byte_per_row = 1, patterns = 2, recorded_partitions = 3 };

/// The size, the metric and the encoding.
std::array<std::uint8_t, 4> make_label(Shape shape, Encoding encoding,
                                       Metric metric = Metric::single_tile);

/// The size in the label. Throws DamagedDatabase where there is no file for such a size.
Shape get_shape(const BlockReader& file);
/// Any other byte than the multi-tile one is left to require_layout().
Metric get_metric(const BlockReader& file);
inline Encoding get_encoding(const BlockReader& file) { return Encoding{file.layout().label[3]}; }
inline bool is_pdb_file(const BlockReader& file) {
  return get_encoding(file) == Encoding::patterns ||
         get_encoding(file) == Encoding::recorded_partitions;
}
/// Throws DamagedDatabase unless the file has this layout.
void require_layout(const BlockReader& file, const format::Layout& layout);

format::Layout make_layout(const Geometry& geometry);
/// Throws DamagedDatabase unless the file holds tablebases.
Geometry get_geometry(const BlockReader& file);

/// Turns the entries of a block into the bytes that are stored.
void prepare_block(const Geometry& geometry, std::span<std::uint8_t> entries);
void read_entries(const BlockReader& file, const Geometry& geometry, std::size_t block,
                  std::span<std::uint8_t> entries, BlockReader::Workspace& workspace);

}  // namespace tilebase
