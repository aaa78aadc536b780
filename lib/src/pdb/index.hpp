// The abstract states of a pattern: the pattern tiles are distinct, and all other tiles are
// indistinguishable and move at no cost.
//
// The PDB is zero-aware: a state includes the blank's region, the non-pattern cells connected to
// it. A placement is the set of the pattern tiles' cells with one region, and a state is a
// placement with the Cantor rank of those tiles in row-major order.
#pragma once

#include <cstdint>
#include <span>
#include <tilebase/shape.hpp>
#include <vector>

#include "domain/cantor.hpp"
#include "platform/lazy.hpp"

namespace tilebase {

/// A bit for each cell.
using CellSet = std::uint64_t;
constexpr CellSet get_cell_bit(int cell) { return CellSet{1} << cell; }

inline constexpr int kMaxPatternTiles = 8;
inline constexpr int kMaxPatternCells = 64;
/// The largest board of the batched search.
inline constexpr int kMaxPdbSearchCells = 25;

/// The empty cells that the blank reaches from `blank`.
CellSet find_region(Shape shape, CellSet tiles, int blank);

/// Placements are numbered by their set of cells as a number, and then by their region's first
/// cell.
class PatternIndex {
 public:
  /// A move of one tile, from one index in the row-major tile order to another.
  struct Edge {
    std::uint32_t placement;
    std::uint8_t from;
    std::uint8_t to;
  };

  /// The moves between placements, for the generator.
  struct Graph {
    std::vector<std::uint32_t> first_edges;  ///< by placement
    std::vector<Edge> edges;

    [[nodiscard]] std::span<const Edge> get_edges(std::size_t placement) const {
      return {edges.data() + first_edges[placement], edges.data() + first_edges[placement + 1]};
    }
  };

  PatternIndex(Shape shape, int tiles);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] int tiles() const { return tiles_; }
  [[nodiscard]] std::size_t placements() const { return regions_.size(); }
  /// A PDB has a row for each rank, with a bit for each placement, padded to whole words. A
  /// horizontal move keeps the rank, and so reads memory that is already cached.
  [[nodiscard]] std::size_t row_bytes() const { return (placements() + 63) / 64 * 8; }
  [[nodiscard]] std::size_t ranks() const { return cantor::factorial(tiles_); }

  [[nodiscard]] std::uint32_t get_placement(CellSet tiles, int blank) const;
  [[nodiscard]] CellSet get_region(std::size_t placement) const { return regions_[placement]; }
  /// The parity of every value in the placement, up to that of the goal.
  [[nodiscard]] int color(std::size_t placement) const { return colors_[placement]; }
  /// Built on first use.
  [[nodiscard]] const Graph& get_graph() const;

  template <int MaxCells>
  class SetTable;
  /// `MaxCells` is 16 for up to 16 cells, and otherwise kMaxPdbSearchCells.
  template <int MaxCells>
  [[nodiscard]] SetTable<MaxCells> get_set_table() const {
    return {set_entries_.data(), groups_.data(), indexes_in_group_.data(), this};
  }

 private:
  /// A set's entry has the index of each cell's region, which saturates, and above those the set's
  /// first placement. A group is the sets that differ only in their low bits.
  struct EntryLayout {
    int cell_count;
    int region_bits;
    int low_bits;

    [[nodiscard]] constexpr unsigned get_max_region() const { return (1U << region_bits) - 1; }
    [[nodiscard]] constexpr int get_offset_shift() const { return cell_count * region_bits; }
  };
  struct Group {
    std::uint32_t first_set = 0;
    std::uint32_t first_placement = 0;  // The base of its entries' placements; 0 up to 16 cells.
  };

  static constexpr EntryLayout get_entry_layout(int cell_count) {
    return cell_count <= Shape::kMaxCells ? EntryLayout{Shape::kMaxCells, 3, 8}
                                          : EntryLayout{kMaxPdbSearchCells, 2, 13};
  }

  /// Returns the first placement from `placement` on whose region contains `blank`.
  [[nodiscard]] std::uint32_t scan_regions(std::uint32_t placement, unsigned blank) const {
    while ((regions_[placement] >> blank & 1) == 0) ++placement;
    return placement;
  }
  /// For the set whose placements were added last.
  void add_set_entry(CellSet set);

  Shape shape_;
  int tiles_;
  std::vector<std::uint32_t> first_placements_;  // By the rank of the set.
  std::vector<CellSet> regions_;                 // By placement, like the colors.
  std::vector<std::uint8_t> colors_;
  // The next three are empty above kMaxPdbSearchCells.
  std::vector<std::uint64_t> set_entries_;
  std::vector<Group> groups_;
  std::vector<std::uint16_t> indexes_in_group_;  // By the low bits of a set.
  mutable BlockingLazy<Graph> graph_;
};

/// The two steps of get_placement(), so that a search can prefetch the entry between them.
template <int MaxCells>
class PatternIndex::SetTable {
 public:
  const std::uint64_t* entries;
  const Group* groups;
  const std::uint16_t* indexes_in_group;
  const PatternIndex* index;

  [[nodiscard]] const std::uint64_t* find_entry(std::uint32_t tiles) const {
    return &entries[groups[tiles >> kLayout.low_bits].first_set +
                    indexes_in_group[tiles % (1U << kLayout.low_bits)]];
  }
  [[nodiscard]] std::uint32_t decode_entry(std::uint64_t entry, std::uint32_t tiles,
                                           unsigned blank) const {
    const unsigned region = entry >> (kLayout.region_bits * blank) & kLayout.get_max_region();
    std::uint32_t placement = (entry >> kLayout.get_offset_shift()) + region;
    if constexpr (MaxCells > Shape::kMaxCells) {
      placement += groups[tiles >> kLayout.low_bits].first_placement;
      if (region == kLayout.get_max_region()) [[unlikely]] {
        return index->scan_regions(placement, blank);
      }
    }
    return placement;
  }

 private:
  static constexpr EntryLayout kLayout = get_entry_layout(MaxCells);
};

}  // namespace tilebase
