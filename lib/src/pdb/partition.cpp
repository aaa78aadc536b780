#include "pdb/partition.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "domain/symmetry.hpp"

namespace tilebase {
namespace {

/// A letter for each cell. The pattern with the blank has a tile less than it has letters.
std::string get_pattern_labels(Shape shape, int blank, int max_tiles) {
  if (shape == Shape{4, 4} && max_tiles < kMaxPatternTiles) {
    // The fastest partitions tested. All keep the neighbors of the blank in one pattern.
    if (max_tiles == 5) {
      return "aaab"
             "aaab"
             "ccbb"
             "cccb";
    }
    if (max_tiles == 6) {
      return "aaaa"
             "aaac"
             "bbbc"
             "bbbc";
    }
    if (max_tiles == 7) {
      return "aaaa"
             "aaaa"
             "cbbb"
             "bbbb";
    }
  }
  // Otherwise runs in row-major order, from the last cell back. With kMaxPatternTiles these are
  // part of the file format, and must not be tuned.
  const int tiles = shape.cells() - 1;
  const int runs = std::max((tiles + max_tiles - 1) / max_tiles, 2);
  const int length = max_tiles >= 7 && shape.cells() > max_tiles + 4 && runs == 2
                         ? max_tiles
                         : (tiles + runs - 1) / runs;
  std::string labels(shape.cells(), 'a');
  for (int cell = shape.cells() - 1, passed = 0; cell >= 0; --cell) {
    if (cell != blank) labels[cell] = static_cast<char>('a' + runs - 1 - passed++ / length);
  }
  return labels;
}

/// Cuts a path from cell 0 into runs of `length` tiles, of which the first lacks `shortfall`. The
/// path goes back and forth along bands of `band_width` rows, or of columns if `is_transposed`.
std::string label_bands(Shape shape, int band_width, bool is_transposed, int length,
                        int shortfall = 0) {
  const Shape oriented = is_transposed ? shape.transposed() : shape;
  std::string labels(shape.cells(), '.');
  int tile = shortfall - 1;
  for (int top = 0; top < oriented.rows(); top += band_width) {
    for (int step = 0; step < oriented.cols(); ++step) {
      const int col = top / band_width % 2 == 0 ? step : oriented.cols() - 1 - step;
      for (int row = top; row < std::min(top + band_width, oriented.rows()); ++row) {
        labels[get_cell_index(shape, is_transposed ? Cell{col, row} : Cell{row, col})] =
            static_cast<char>('a' + tile++ / length);
      }
    }
  }
  return labels;
}

/// The partitions above 16 cells, for the blank in cell 0. Compact patterns are the strongest.
std::vector<std::string> get_corner_labels(Shape shape, int max_tiles) {
  if (shape == Shape{5, 5} && max_tiles == 6) {
    // From Clausecker's catalogue. They share the patterns c and d.
    return {
        ".aabb"
        "aabbb"
        "aabcc"
        "dddcc"
        "dddcc",
        ".abbb"
        "aabbb"
        "aaacc"
        "dddcc"
        "dddcc"};
  }
  if (shape.cols() > 3) {
    return {label_bands(shape, 2, true, max_tiles), label_bands(shape, 2, false, max_tiles)};
  }
  return {label_bands(shape, shape.cols(), true, max_tiles, 1),
          label_bands(shape, shape.cols(), true, max_tiles, 1 + max_tiles / 2)};
}

}  // namespace

std::vector<SymmetryMap> get_symmetry_maps(Shape shape, int goal_blank) {
  const Shape stored = canonicalize_shape(shape);
  const auto make_map = [&](Symmetry symmetry) {
    SymmetryMap map(shape.cells());
    for (int cell = 0; cell < shape.cells(); ++cell) {
      map[cell] = get_cell_index(stored, symmetry.apply(stored, orient_cell(shape, stored, cell)));
    }
    return map;
  };
  const Cell blank = orient_cell(shape, stored, goal_blank);
  std::vector<SymmetryMap> maps{make_map(get_canonical_symmetry(stored, blank))};
  if (const auto second = find_second_symmetry(stored, blank)) maps.push_back(make_map(*second));
  return maps;
}

std::vector<int> get_canonical_blanks(Shape shape) {
  std::vector<int> cells;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (get_canonical_symmetry(shape, get_cell(shape, cell)) == Symmetry{}) cells.push_back(cell);
  }
  return cells;
}

Partition make_partition(Shape shape, int blank, std::string_view labels) {
  std::array<CellSet, UINT8_MAX + 1> cells_by_label{};
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (cell != blank) {
      cells_by_label[static_cast<std::uint8_t>(labels[cell])] |= get_cell_bit(cell);
    }
  }
  Partition partition;
  for (const CellSet cells : cells_by_label) {
    if (cells != 0) partition.push_back({cells, find_region(shape, cells, blank)});
  }
  return partition;
}

Partition get_partition(Shape shape, int blank, int max_tiles) {
  return make_partition(shape, blank, get_pattern_labels(shape, blank, max_tiles));
}

std::vector<Partition> get_search_partitions(Shape shape, int blank, int max_tiles) {
  if (shape.fits_board()) return {get_partition(shape, blank, max_tiles)};
  std::vector<Partition> partitions;
  for (std::string labels : get_corner_labels(shape, max_tiles)) {
    // The blank slides from the corner to its cell, which changes only the patterns on its way.
    for (int cell = 0; cell != blank;) {
      const int next = cell + (cell < blank % shape.cols() ? 1 : shape.cols());
      std::swap(labels[std::exchange(cell, next)], labels[next]);
    }
    partitions.push_back(make_partition(shape, blank, labels));
  }
  return partitions;
}

}  // namespace tilebase
