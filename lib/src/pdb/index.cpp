#include "pdb/index.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "domain/cantor.hpp"
#include "domain/cell.hpp"
#include "platform/simd_target.hpp"

namespace tilebase {
namespace {

constexpr auto kChoose = [] {
  std::array<std::array<std::uint64_t, kMaxPatternTiles + 1>, kMaxPatternCells + 1> choose{};
  for (int n = 0; n <= kMaxPatternCells; ++n) {
    choose[n][0] = 1;
    for (int k = 1; k <= kMaxPatternTiles && n > 0; ++k) {
      choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
    }
  }
  return choose;
}();

/// How many smaller sets have as many cells.
std::size_t rank_cell_set(CellSet set) {
  std::size_t number = 0;
  for (int count = 1; set != 0; set &= set - 1) number += kChoose[std::countr_zero(set)][count++];
  return number;
}

/// The next larger set with as many cells.
CellSet get_next_cell_set(CellSet set) {
  const CellSet carried = set + (set & -set);
  return carried | ((set ^ carried) >> 2 >> std::countr_zero(set));
}

class FloodFill {
 public:
  explicit FloodFill(Shape shape)
      : cols_(shape.cols()), all_(~CellSet{0} >> (kMaxPatternCells - shape.cells())) {
    for (int row = 0; row < shape.rows(); ++row) left_edge_ |= get_cell_bit(row * cols_);
  }

  [[nodiscard]] CellSet get_empty_cells(CellSet tiles) const { return all_ & ~tiles; }

  [[nodiscard]] CellSet from(CellSet region, CellSet empty) const {
    for (CellSet before = 0; region != before;) {
      before = region;
      region |= (region << cols_ | region >> cols_ | (region << 1 & ~left_edge_) |
                 (region & ~left_edge_) >> 1) &
                empty;
    }
    return region;
  }

 private:
  int cols_;
  CellSet all_;
  CellSet left_edge_ = 0;
};

}  // namespace

CellSet find_region(Shape shape, CellSet tiles, int blank) {
  const FloodFill flood(shape);
  return flood.from(get_cell_bit(blank), flood.get_empty_cells(tiles));
}

PatternIndex::PatternIndex(Shape shape, int tiles) : shape_(shape), tiles_(tiles) {
  CellSet dark = 0;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (get_cell_distance(get_cell(shape, cell), {}) % 2 == 1) dark |= get_cell_bit(cell);
  }
  const FloodFill flood(shape);
  CellSet set = get_cell_bit(tiles) - 1;
  for (std::size_t left = kChoose[shape.cells()][tiles]; left > 0; --left) {
    first_placements_.push_back(regions_.size());
    for (CellSet empty = flood.get_empty_cells(set); empty != 0; empty ^= regions_.back()) {
      regions_.push_back(flood.from(empty & -empty, empty));
    }
    colors_.resize(regions_.size(), std::popcount(set & dark) % 2);
    if (shape.cells() <= kMaxPdbSearchCells) add_set_entry(set);
    set = get_next_cell_set(set);
  }
  first_placements_.push_back(regions_.size());
}

void PatternIndex::add_set_entry(CellSet set) {
  const EntryLayout layout = get_entry_layout(shape_.cells());
  const std::uint32_t first_placement = first_placements_.back();
  if (set >> layout.low_bits >= groups_.size()) {
    groups_.resize((set >> layout.low_bits) + 1, {static_cast<std::uint32_t>(set_entries_.size()),
                                                  shape_.fits_board() ? 0 : first_placement});
  }
  indexes_in_group_.resize(1U << layout.low_bits);
  indexes_in_group_[set % indexes_in_group_.size()] =
      set_entries_.size() - groups_.back().first_set;
  std::uint64_t entry = std::uint64_t{first_placement - groups_.back().first_placement}
                        << layout.get_offset_shift();
  for (std::size_t region = 1; first_placement + region < regions_.size(); ++region) {
    for (CellSet cells = regions_[first_placement + region]; cells != 0; cells &= cells - 1) {
      entry |= std::min<std::uint64_t>(region, layout.get_max_region())
               << (layout.region_bits * std::countr_zero(cells));
    }
  }
  set_entries_.push_back(entry);
}

const PatternIndex::Graph& PatternIndex::get_graph() const {
  const auto make_graph = [this] {
    std::vector<CellSet> neighbors(shape_.cells());
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      for (const Move move : kMoves) {
        const int neighbor = get_neighbor_index(shape_, cell, move);
        if (neighbor >= 0) neighbors[cell] |= get_cell_bit(neighbor);
      }
    }
    auto graph = std::make_unique<Graph>();
    graph->edges.reserve(first_placements_.size() * kMoves.size() * tiles_);
    CellSet set = get_cell_bit(tiles_) - 1;
    for (std::size_t placement = 0, rank = 0; placement < placements(); ++placement) {
      if (placement == first_placements_[rank + 1]) {
        set = get_next_cell_set(set);
        ++rank;
      }
      graph->first_edges.push_back(graph->edges.size());
      std::uint8_t index = 0;
      for (CellSet left = set; left != 0; left &= left - 1, ++index) {
        const int from = std::countr_zero(left);
        for (CellSet targets = neighbors[from] & regions_[placement]; targets != 0;
             targets &= targets - 1) {
          const CellSet to = targets & -targets;
          const CellSet after = set ^ get_cell_bit(from) ^ to;
          graph->edges.push_back({get_placement(after, from), index,
                                  static_cast<std::uint8_t>(std::popcount(after & (to - 1)))});
        }
      }
    }
    graph->first_edges.push_back(graph->edges.size());
    return graph;
  };
  return graph_.get([&] { return run_on_simd_target(make_graph); }, [] {});
}

std::uint32_t PatternIndex::get_placement(CellSet tiles, int blank) const {
  if (shape_.cells() > kMaxPdbSearchCells) {
    return scan_regions(first_placements_[rank_cell_set(tiles)], blank);
  }
  const auto look_up = [&](auto sets) {
    return sets.decode_entry(*sets.find_entry(tiles), tiles, blank);
  };
  return shape_.fits_board() ? look_up(get_set_table<Shape::kMaxCells>())
                             : look_up(get_set_table<kMaxPdbSearchCells>());
}

}  // namespace tilebase
