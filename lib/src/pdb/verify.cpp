// A local proof of a PDB that shares no index, edge or move with the generator.
//
// The values are right exactly when the goal has 0 and every other state has 1 more than its
// minimum neighbor. A file stores one bit of each value, so candidate values are first derived from
// those bits along a spanning tree of the placements. The proof does not trust that derivation.
#include <algorithm>
#include <bit>
#include <map>
#include <mutex>
#include <utility>

#include "domain/cell.hpp"
#include "pdb/descent.hpp"
#include "platform/parallel.hpp"
#include "platform/simd_target.hpp"

namespace tilebase {
namespace {

/// The placements and their edges, enumerated as docs/format.md defines them.
class PlacementGraph {
 public:
  struct Edge {
    std::size_t target;
    /// For each rank in the source, the rank in the target. Null if the order does not change.
    const std::uint16_t* target_ranks;
  };

  PlacementGraph(Shape shape, int tile_count) : shape_(shape), tile_count_(tile_count) {
    for (CellSet tiles = 0; tiles >> shape.cells() == 0; ++tiles) {
      if (std::popcount(tiles) != tile_count) continue;
      CellSet covered = tiles;
      for (int cell = 0; cell < shape.cells(); ++cell) {
        if ((covered >> cell & 1) != 0) continue;
        placements_.emplace_back(tiles, fill_region(tiles, cell, 0));
        covered |= placements_.back().second;
      }
    }
    for (const auto& [tiles, region] : placements_) edges_.push_back(list_edges(tiles, region));
  }

  [[nodiscard]] std::size_t size() const { return placements_.size(); }
  [[nodiscard]] const std::vector<Edge>& get_edges(std::size_t placement) const {
    return edges_[placement];
  }

  [[nodiscard]] std::size_t find_placement(CellSet tiles, int blank) const {
    auto found = std::ranges::lower_bound(placements_, std::pair(tiles, CellSet{0}));
    while ((found->second >> blank & 1) == 0) ++found;
    return found - placements_.begin();
  }

 private:
  [[nodiscard]] CellSet fill_region(CellSet tiles, int cell, CellSet region) const {
    if (cell < 0 || ((tiles | region) >> cell & 1) != 0) return region;
    region |= get_cell_bit(cell);
    for (const Move move : kMoves) {
      region = fill_region(tiles, get_neighbor_index(shape_, cell, move), region);
    }
    return region;
  }

  std::vector<Edge> list_edges(CellSet tiles, CellSet region) {
    std::vector<Edge> edges;
    for (int from = 0; from < shape_.cells(); ++from) {
      for (const Move move : kMoves) {
        const int to = get_neighbor_index(shape_, from, move);
        if (to < 0 || (tiles >> from & region >> to & 1) == 0) continue;
        const CellSet moved = tiles ^ get_cell_bit(from) ^ get_cell_bit(to);
        edges.push_back(
            {find_placement(moved, from), get_rank_map(std::popcount(tiles % get_cell_bit(from)),
                                                       std::popcount(moved % get_cell_bit(to)))});
      }
    }
    return edges;
  }

  const std::uint16_t* get_rank_map(int from, int to) {
    if (from == to) return nullptr;
    std::vector<std::uint16_t>& ranks = rank_maps_[{from, to}];
    while (ranks.size() < cantor::factorial(tile_count_)) {
      const Nibbles order = cantor::unrank(ranks.size(), tile_count_).items;
      ranks.push_back(cantor::rank(nibbles::move_tile(order, from, to), tile_count_).value);
    }
    return ranks.data();
  }

  Shape shape_;
  int tile_count_;
  std::vector<std::pair<CellSet, CellSet>> placements_;  // The tiles' cells and the blank's region.
  std::vector<std::vector<Edge>> edges_;
  std::map<std::pair<int, int>, std::vector<std::uint16_t>> rank_maps_;
};

/// Visits the placements in BFS layers, so that only three layers of values are in memory.
class PdbVerifier {
 public:
  PdbVerifier(const PatternDatabase& database, const PdbWorkOptions& options)
      : database_(database),
        options_(options),
        rank_count_(database.index().ranks()),
        graph_(database.index().shape(), database.index().tiles()),
        goal_(graph_.find_placement(database.pattern().goal_cells,
                                    std::countr_zero(database.pattern().region))),
        columns_(database.size()),
        values_(8 * database.index().row_bytes()),
        is_visited_(values_.size()) {
    transpose_bytes();
  }

  std::optional<std::size_t> find_invalid_row() {
    decode_goal_placement();
    std::vector<std::size_t> previous;
    std::size_t verified_count = 0;
    for (std::vector layer{goal_}; !layer.empty() && invalid_rank_ == kNone;) {
      std::vector<std::size_t> next = derive_next_layer(layer);
      for_each_placement(layer, [&](std::size_t placement) { verify_placement(placement); });
      for (const std::size_t placement : previous) values_[placement] = Values();
      verified_count += layer.size();
      if (options_.report_progress) {
        options_.report_progress(max_value_ * verified_count / graph_.size());
      }
      previous = std::exchange(layer, std::move(next));
    }
    if (options_.report_progress) options_.report_progress(max_value_);
    // Unreachable placements and the padding of each row must be zero.
    for (std::size_t placement = 0; placement < values_.size(); ++placement) {
      for (std::size_t rank = 0; !is_visited_[placement] && rank < rank_count_; ++rank) {
        if (invalid_rank_ == kNone && get_bit(placement, rank) != 0) return rank;
      }
    }
    return invalid_rank_ == kNone ? std::nullopt : std::optional(invalid_rank_);
  }

 private:
  using Values = std::vector<std::uint8_t>;  // By rank.

  static constexpr std::uint8_t kUnreachable = UINT8_MAX;
  static constexpr std::size_t kNone = SIZE_MAX;

  /// Makes the bits of each placement contiguous.
  void transpose_bytes() {
    constexpr std::size_t kBlock = 64;
    const std::size_t row_bytes = database_.index().row_bytes();
    for (std::size_t first = 0; first < rank_count_; first += kBlock) {
      for (std::size_t byte = 0; byte < row_bytes; ++byte) {
        for (std::size_t rank = first; rank < std::min(first + kBlock, rank_count_); ++rank) {
          columns_[byte * rank_count_ + rank] = database_.bits()[rank * row_bytes + byte];
        }
      }
    }
  }

  [[nodiscard]] const std::uint8_t* get_column(std::size_t placement) const {
    return &columns_[placement / 8 * rank_count_];
  }
  [[nodiscard]] unsigned get_bit(std::size_t placement, std::size_t rank) const {
    return get_column(placement)[rank] >> (placement % 8) & 1;
  }

  void for_each_placement(std::span<const std::size_t> placements, const auto& visit) const {
    run_in_parallel(options_.threads, placements.size(), 1 + (1 << 20) / rank_count_,
                    [&](std::size_t first, std::size_t last) {
                      for (std::size_t i = first; i < last; ++i) {
                        run_on_simd_target([&] { visit(placements[i]); });
                      }
                    });
  }

  void decode_goal_placement() {
    is_visited_[goal_] = true;
    for (std::size_t rank = 0; rank < rank_count_; ++rank) {
      // With the unused tiles of a smaller pattern in front, the rank is unchanged.
      const Nibbles tiles = cantor::unrank(rank, kMaxPatternTiles).items;
      order::Order order = 0;
      for (int i = 0; i < kMaxPatternTiles; ++i) order |= nibbles::at(tiles, i) << (3 * i);
      const auto [cells, region] = database_.pattern();
      values_[goal_].push_back(
          decode_value(database_, {cells, order}, std::countr_zero(region)).value_or(kUnreachable));
    }
  }

  /// Returns the values of the states that `edge` leads to, by the rank in its source.
  const std::uint8_t* gather_values(const PlacementGraph::Edge& edge, Values& buffer) const {
    const std::uint8_t* const values = values_[edge.target].data();
    if (edge.target_ranks == nullptr) return values;
    buffer.resize(rank_count_);
    std::transform(edge.target_ranks, edge.target_ranks + rank_count_, buffer.data(),
                   [values](std::uint16_t rank) { return values[rank]; });
    return buffer.data();
  }

  std::vector<std::size_t> derive_next_layer(std::span<const std::size_t> layer) {
    std::vector<std::size_t> next;
    std::map<std::size_t, std::size_t> parents;
    for (const std::size_t placement : layer) {
      for (const PlacementGraph::Edge& edge : graph_.get_edges(placement)) {
        if (is_visited_[edge.target]) continue;
        is_visited_[edge.target] = true;
        parents[next.emplace_back(edge.target)] = placement;
      }
    }
    for_each_placement(next, [&](std::size_t placement) {
      const auto edge = std::ranges::find(graph_.get_edges(placement), parents.at(placement),
                                          &PlacementGraph::Edge::target);
      Values buffer;
      const std::uint8_t* const parent_values = gather_values(*edge, buffer);
      values_[placement].resize(rank_count_);
      std::transform(parent_values, parent_values + rank_count_, get_column(placement),
                     values_[placement].data(),
                     [mask = 1 << placement % 8](std::uint8_t parent, std::uint8_t bits) {
                       const bool increases = ((bits & mask) != 0) == (((parent + 1) & 2) != 0);
                       return parent == kUnreachable ? parent : parent + (increases ? 1 : -1);
                     });
    });
    return next;
  }

  void verify_placement(std::size_t placement) {
    Values expected(rank_count_, kUnreachable);
    Values buffer;
    for (const PlacementGraph::Edge& edge : graph_.get_edges(placement)) {
      std::ranges::transform(
          expected, std::span(gather_values(edge, buffer), rank_count_), expected.begin(),
          [](std::uint8_t one, std::uint8_t other) { return std::min(one, other); });
    }
    for (std::uint8_t& value : expected) value += value != kUnreachable ? 1 : 0;
    if (placement == goal_) expected[0] = 0;

    const std::uint8_t* const values = values_[placement].data();
    const std::uint8_t* const column = get_column(placement);
    const auto mask = static_cast<std::uint8_t>(1 << placement % 8);
    std::uint8_t max_value = 0;
    std::uint8_t error_flags = 0;
    for (std::size_t rank = 0, count = rank_count_; rank < count; ++rank) {
      const std::uint8_t finite = values[rank] != kUnreachable ? values[rank] : 0;
      max_value = std::max(max_value, finite);
      // From here on, nonzero marks a wrong value or a wrong bit.
      expected[rank] =
          (expected[rank] ^ values[rank]) | (((column[rank] & mask) != 0 ? 2 : 0) ^ (finite & 2));
      error_flags |= expected[rank];
    }
    const std::scoped_lock lock(mutex_);
    max_value_ = std::max<int>(max_value_, max_value);
    if (error_flags == 0) return;
    const auto invalid = std::ranges::find_if(expected, std::identity());
    invalid_rank_ = std::min<std::size_t>(invalid_rank_, invalid - expected.begin());
  }

  const PatternDatabase& database_;
  const PdbWorkOptions& options_;
  std::size_t rank_count_;
  PlacementGraph graph_;
  std::size_t goal_;
  PageArray<std::uint8_t> columns_;
  std::vector<Values> values_;  // By placement; empty outside the current layers.
  std::vector<bool> is_visited_;
  std::mutex mutex_;  // Guards the next two.
  int max_value_ = 0;
  std::size_t invalid_rank_ = kNone;
};

}  // namespace

std::optional<std::size_t> find_invalid_row(const PatternDatabase& database,
                                            const PdbWorkOptions& options) {
  return PdbVerifier(database, options).find_invalid_row();
}

}  // namespace tilebase
