// The partition of the tiles into patterns, and the symmetries that let few PDBs serve every goal.
//
// Tiles are relabeled by their goal cells, so only the goal's blank matters. The board is
// transposed to have short rows, and mirrored to bring that blank into the top left quadrant.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "pdb/pattern_database.hpp"

namespace tilebase {

/// The shape of the PDBs. With short rows, a vertical move passes few tiles.
constexpr Shape canonicalize_shape(Shape shape) {
  return shape.cols() > shape.rows() ? shape.transposed() : shape;
}

/// For each cell of the query's board, its cell in the canonical shape.
using SymmetryMap = std::vector<std::uint8_t>;

/// One map, or two if the mirrored or transposed board can use the same PDBs.
std::vector<SymmetryMap> get_symmetry_maps(Shape shape, int goal_blank);

/// The cells of a canonical shape to which a SymmetryMap can bring a goal's blank.
std::vector<int> get_canonical_blanks(Shape shape);

/// Disjoint patterns that cover every cell of a canonical shape except the goal's blank. The sum of
/// their PDB values is admissible, because each move counts in only one.
using Partition = std::vector<Pattern>;

/// The most sums in the heuristic of the batched search, and the most distinct terms in those.
struct LookupLimits {
  std::size_t lookups;
  std::size_t terms;
};

constexpr LookupLimits get_lookup_limits(int cell_count) {
  return cell_count <= Shape::kMaxCells ? LookupLimits{2, 6} : LookupLimits{4, 12};
}

/// The cells with equal `labels` form a pattern, in the order of the labels. That of `blank` is
/// ignored.
Partition make_partition(Shape shape, int blank, std::string_view labels);

/// A partition into patterns of at most `max_tiles` tiles.
Partition get_partition(Shape shape, int blank, int max_tiles);

/// The partitions of the Solver's search, which takes their maximum.
std::vector<Partition> get_search_partitions(Shape shape, int blank, int max_tiles);

}  // namespace tilebase
