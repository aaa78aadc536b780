// What PdbDomain precomputes about each tile and each move.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "domain/cell.hpp"
#include "pdb/cache.hpp"

namespace tilebase {

/// A byte for each sum of the heuristic. Those past the last sum repeat earlier ones.
using LookupBytes = std::uint32_t;

/// `MaxCells` is 16 or kMaxPdbSearchCells.
template <int MaxCells>
class PdbMoveTables {
 public:
  static constexpr std::size_t kLookupCount = get_lookup_limits(MaxCells).lookups;

  /// The term of one sum that a tile belongs to.
  struct alignas(16) Probe {
    PatternIndex::SetTable<MaxCells> sets;
    const std::uint8_t* bits;
    std::uint32_t row_bytes;
    LookupBytes lookups;  // 1 for each sum that has this term.
    std::uint8_t term;
    std::uint8_t view;
    std::uint8_t padding;
    std::uint8_t first_lookup;
  };

  /// A move of the blank from one cell.
  struct alignas(16) Transition {
    /// The move of the tile in one view.
    struct Mapped {
      std::uint32_t both_cells;
      std::uint32_t cells_before_from;
      std::uint32_t cells_before_to;
      std::uint32_t from;
    };
    std::array<Mapped, 2> mapped;
    LookupBytes horizontal;  // 1 for each sum in whose view the move is horizontal.
    std::uint8_t from;
    std::uint8_t to;
    std::uint8_t move_index;
    Move move;
  };

  std::array<std::array<Probe, kLookupCount>, MaxCells> probes{};  // By tile and sum.
  std::array<std::array<Transition, kMoves.size()>, MaxCells>
      transitions{};  // By blank and move index.
  std::array<std::uint8_t, MaxCells> legal_moves{};

  PdbMoveTables(const PdbLookups& lookups, Shape shape, MoveOrder order) {
    add_probes(lookups, shape);
    add_transitions(lookups, shape, order);
  }

  /// Returns 1 in the byte of each sum that has `term`.
  static LookupBytes get_lookup_bytes(const PdbLookups& lookups, const PdbLookups::Term& term) {
    LookupBytes bytes = 0;
    for (std::size_t i = 0; i < sizeof(LookupBytes); ++i) {
      bytes |= (term.lookups >> (i % kLookupCount % lookups.lookup_count) & 1) << (8 * i);
    }
    return bytes;
  }

 private:
  void add_probes(const PdbLookups& lookups, Shape shape) {
    for (std::size_t i = 0; i < lookups.terms.size(); ++i) {
      const PdbLookups::Term& term = lookups.terms[i];
      const PatternIndex& index = term.database->index();
      const Probe probe{index.get_set_table<MaxCells>(),
                        term.database->bits(),
                        static_cast<std::uint32_t>(index.row_bytes()),
                        get_lookup_bytes(lookups, term),
                        static_cast<std::uint8_t>(i),
                        static_cast<std::uint8_t>(term.view),
                        static_cast<std::uint8_t>(order::padding(index.tiles())),
                        static_cast<std::uint8_t>(std::countr_zero(term.lookups))};
      for (int tile = 0; tile < shape.cells(); ++tile) {
        if ((term.database->pattern().goal_cells >> lookups.views[term.view][tile] & 1) == 0) {
          continue;
        }
        for (LookupBytes left = probe.lookups; left != 0; left &= left - 1) {
          probes[tile][std::countr_zero(left) / 8 % kLookupCount] = probe;
        }
      }
    }
  }

  void add_transitions(const PdbLookups& lookups, Shape shape, MoveOrder order) {
    std::array<LookupBytes, 2> lookups_by_view{};
    for (const PdbLookups::Term& term : lookups.terms) {
      lookups_by_view[term.view] |= get_lookup_bytes(lookups, term);
    }
    for (int to = 0; to < shape.cells(); ++to) {
      for (std::size_t move_index = 0; move_index < kMoves.size(); ++move_index) {
        const Move move = order.moves()[move_index];
        const int from = get_neighbor_index(shape, to, move);
        if (from < 0) continue;
        legal_moves[to] |= 1 << move_index;
        Transition& transition = transitions[to][move_index];
        transition = {{},
                      0,
                      static_cast<std::uint8_t>(from),
                      static_cast<std::uint8_t>(to),
                      static_cast<std::uint8_t>(move_index),
                      move};
        for (std::size_t view = 0; view < lookups.views.size(); ++view) {
          const SymmetryMap& map = lookups.views[view];
          const std::uint32_t from_bit = 1U << map[from];
          const std::uint32_t to_bit = 1U << map[to];
          transition.mapped[view] = {from_bit | to_bit, from_bit - 1, to_bit - 1, map[from]};
          if (std::abs(map[from] - map[to]) == 1) transition.horizontal |= lookups_by_view[view];
        }
      }
    }
  }
};

}  // namespace tilebase
