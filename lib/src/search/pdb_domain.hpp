#pragma once

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "domain/move_pruner.hpp"
#include "domain/problem.hpp"
#include "pdb/descent.hpp"
#include "platform/simd_target.hpp"
#include "search/domain.hpp"
#include "search/pdb_move_tables.hpp"
#include "storage/corrupt_table.hpp"

namespace tilebase {

/// The batched DepthFirstDomain on additive PDBs. `MaxCells` is 16 or kMaxPdbSearchCells.
/// With `IsTransposed`, the heuristic must be one sum for the board and one for its transpose.
/// Every move is horizontal in one of those, and leaves the tile order there unchanged.
/// The lookups may have up to `TermCount` terms.
template <int MaxCells, bool IsTransposed = false,
          std::size_t TermCount = get_lookup_limits(MaxCells).terms>
class PdbDomain {
 public:
  static constexpr std::size_t kBatchSize = MaxCells > Shape::kMaxCells ? 128 : 64;
  static constexpr std::size_t kMaxSuccessors = kMoves.size();

  /// A PatternState, with the low bits of its PDB value above the order.
  struct AbstractState {
    std::uint32_t cells;
    std::uint32_t order_and_value;
  };

  struct Node {
    std::array<AbstractState, TermCount> states;
    std::array<std::uint8_t, MaxCells> tiles;  ///< by cell, the goal cell of its tile
    std::uint8_t blank;
    std::uint8_t parent;
    Move move;
    std::uint8_t legal_moves;  ///< a bit for each index in the move order
    std::uint16_t depth;
    LookupBytes costs;  ///< f with each sum, as encode_bound() encodes it
    MovePruner::State pruner_state;
  };

  /// `lookups` and `pruner` must outlive the domain.
  PdbDomain(const PdbLookups& lookups, const MovePruner& pruner, const Problem& problem)
      : pruner_(&pruner), tables_(lookups, problem.shape, pruner.get_order()) {
    std::ranges::copy(problem.goal_cells, root_.tiles.begin());
    root_.blank = problem.find_blank();
    root_.pruner_state = MovePruner::get_initial_state();
    abstract_root(lookups, problem);
    root_.legal_moves = tables_.legal_moves[root_.blank];
  }

  [[nodiscard]] int get_initial_bound() const { return initial_bound_; }
  [[nodiscard]] int get_next_bound() const { return bound_ + kCostStep; }
  /// The heuristic is 0 at this depth, and only the goal has that value.
  [[nodiscard]] bool is_goal(const Node& node) const { return node.depth == bound_; }
  [[nodiscard]] static Move get_move(const Node& node) { return node.move; }
  [[nodiscard]] static int get_step_count(const Node& /*node*/) { return 1; }

  Node begin_iteration(int bound) {
    bound_ = bound;
    max_costs_ = encode_bound(bound);
    return root_;
  }

  Expansion expand(std::span<const Node> batch, Node* children) const {
    return run_on_simd_target([&] { return expand_batch(batch, children); });
  }

  static void enter(const Node& /*node*/) {}
  static void leave(const Node& /*node*/) {}

  [[nodiscard]] bool is_pruned(const Node& node, int bound) const {
    return is_any_negative(encode_bound(bound) - node.costs);
  }
  /// A move raises the cost by at most the step between bounds.
  [[nodiscard]] bool may_prune_child(const Node& node, int bound) const {
    return is_any_negative(encode_bound(bound) - node.costs - kOnes);
  }

 private:
  using Tables = PdbMoveTables<MaxCells>;
  using Probe = Tables::Probe;
  using Transition = Tables::Transition;

  static constexpr std::size_t kLookupCount = Tables::kLookupCount;
  static constexpr int kCostStep = 2;  // A move changes a sum by 1, and so f by 0 or 2.
  static constexpr int kValueShift = 24;
  static constexpr LookupBytes kOnes = 0x0101'0101;
  static constexpr std::size_t kMaxChildren = kMaxSuccessors * kBatchSize;

  /// A child that is being evaluated.
  struct Candidate {
    const Node* parent;
    const Transition* transition;
    const Probe* probes;                             // Of the tile that moves.
    LookupBytes slack;                               // How often each sum may still increase.
    std::array<AbstractState, kLookupCount> states;  // By Probe::first_lookup.
    LookupBytes pending;                             // 1 for each sum that has not been updated.
  };

  /// A pending PDB read.
  struct Read {
    Candidate* candidate;
    const std::uint64_t* set_entry;
    const std::uint8_t* byte;  // At first, the start of its row.
    std::uint16_t bit;         // At first, the cell of the blank.
    std::uint16_t lookup;      // Probe::first_lookup
    LookupBytes lookups;
  };

  [[nodiscard]] LookupBytes encode_bound(int bound) const {
    return static_cast<unsigned>(bound - min_root_sum_) / kCostStep * kOnes;
  }
  static bool is_any_negative(LookupBytes slack) { return (slack & kOnes << 7) != 0; }

  // Each round updates one more sum of the candidates that are left. Each pass prefetches for the
  // next, and none branches on a node, because such a branch is unpredictable.
  Expansion expand_batch(std::span<const Node> batch, Node* __restrict children) const {
    std::array<std::uint16_t, kMaxChildren> moves;
    std::size_t generated = 0;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const std::uint64_t packed = kMoveIndexes[batch[i].legal_moves] + i * 0x0004'0004'0004'0004;
      std::memcpy(&moves[generated], &packed, sizeof packed);
      generated += std::popcount(batch[i].legal_moves);
    }

    std::array<Candidate, kMaxChildren> candidates;
    std::array<Read, kMaxChildren> reads;
    for (std::size_t i = 0; i < generated; ++i) {
      Candidate& candidate = candidates[i];
      candidate.parent = &batch[moves[i] / 4];
      candidate.transition = &tables_.transitions[candidate.parent->blank][moves[i] % 4];
      candidate.probes = tables_.probes[candidate.parent->tiles[candidate.transition->from]].data();
      candidate.slack = max_costs_ - candidate.parent->costs;
      candidate.pending = kOnes;
      start_read<IsTransposed>(candidate, select_probe(candidate, 0), reads[i]);
    }
    if constexpr (IsTransposed) {
      std::size_t count = finish_reads({reads.data(), generated});
      for (Read& read : std::span(reads).first(count)) {
        start_read<false>(*read.candidate, select_probe(*read.candidate, 1), read);
      }
      count = finish_reads({reads.data(), count});
      for (std::size_t i = 0; i < count; ++i) {
        make_child(*reads[i].candidate, batch.data(), children[i]);
      }
      return {generated, count};
    }
    for (std::size_t count = generated; count > 0;) {
      count = finish_reads({reads.data(), count});
      for (Read& read : std::span(reads).first(count)) {
        start_read<false>(*read.candidate, select_probe(*read.candidate, 1), read);
      }
    }

    std::size_t kept = 0;
    for (std::size_t i = 0; i < generated; ++i) {
      moves[kept] = i;
      kept += is_any_negative(candidates[i].slack) ? 0 : 1;
    }
    for (std::size_t i = 0; i < kept; ++i) {
      make_child(candidates[moves[i]], batch.data(), children[i]);
    }
    return {generated, kept};
  }

  /// Only a sum without slack can prune the child, so those come first. Among them, the bit after a
  /// horizontal move is near the parent's, and probably cached.
  [[nodiscard]] static const Probe& select_probe(const Candidate& candidate, unsigned round) {
    if constexpr (IsTransposed) {
      return candidate.probes[(candidate.transition->horizontal >> 8 & 1) ^ round];
    }
    const LookupBytes tight = (candidate.slack - kOnes) >> 7 & candidate.pending;
    const LookupBytes cached = tight & candidate.transition->horizontal;
    const LookupBytes others = tight | (candidate.pending & -static_cast<LookupBytes>(tight == 0));
    const std::uint64_t preferred = cached | std::uint64_t{others} << 32;
    return candidate.probes[std::countr_zero(preferred) / 8 % kLookupCount];
  }

  template <bool KeepsOrder>
  static void start_read(Candidate& candidate, const Probe& probe, Read& read) {
    const auto& move = candidate.transition->mapped[probe.view];
    const auto [before, order_and_value] = candidate.parent->states[probe.term];
    const std::uint32_t after = before ^ move.both_cells;
    const order::Order old_order = order_and_value % (1U << kValueShift);
    const order::Order order =
        KeepsOrder ? old_order
                   : order::move_tile(
                         old_order, std::popcount(before & move.cells_before_from) + probe.padding,
                         std::popcount(after & move.cells_before_to) + probe.padding);
    const Read started{&candidate,
                       probe.sets.find_entry(after),
                       probe.bits + std::size_t{order::rank(order)} * probe.row_bytes,
                       static_cast<std::uint16_t>(move.from),
                       probe.first_lookup,
                       probe.lookups};
    __builtin_prefetch(started.set_entry);
    candidate.states[started.lookup] = {after, order_and_value - old_order + order};
    read = started;
  }

  static void locate_bit(Read& read) {
    const Candidate& candidate = *read.candidate;
    const std::uint32_t placement = candidate.probes[read.lookup].sets.decode_entry(
        *read.set_entry, candidate.states[read.lookup].cells, read.bit);
    read.byte += placement / 8;
    read.bit = placement % 8;
    __builtin_prefetch(read.byte);
  }

  /// Keeps the reads whose candidate is within the bound and has a pending sum.
  static std::size_t finish_reads(std::span<Read> reads) {
    for (Read& read : reads) locate_bit(read);
    std::size_t kept = 0;
    for (const Read& read : reads) {
      Candidate& candidate = *read.candidate;
      const LookupBytes lookups = read.lookups;
      std::uint32_t& order_and_value = candidate.states[read.lookup].order_and_value;
      const unsigned decreases =
          PatternDatabase::is_decrease(*read.byte >> read.bit, order_and_value >> kValueShift);
      order_and_value += (1 - 2 * decreases) << kValueShift;
      const LookupBytes slack = candidate.slack -= lookups & (decreases - 1);
      const LookupBytes pending = IsTransposed ? 1 : candidate.pending -= lookups;
      reads[kept].candidate = &candidate;
      kept += static_cast<unsigned>(!is_any_negative(slack)) & static_cast<unsigned>(pending != 0);
    }
    return kept;
  }

  void make_child(const Candidate& candidate, const Node* batch, Node& child) const {
    const Node& parent = *candidate.parent;
    const Transition& transition = *candidate.transition;
    child.states = parent.states;
    child.tiles = parent.tiles;
    for (std::size_t i = 0; i < kLookupCount; ++i) {
      const Probe& probe = candidate.probes[i];
      child.states[probe.term] = candidate.states[IsTransposed ? i : probe.first_lookup];
    }
    child.tiles[transition.to] = parent.tiles[transition.from];
    child.blank = transition.from;
    child.parent = &parent - batch;
    child.move = transition.move;
    child.depth = parent.depth + 1;
    child.costs = max_costs_ - candidate.slack;
    child.pruner_state = pruner_->get_next_state(parent.pruner_state, transition.move_index);
    pruner_->prefetch(child.pruner_state);
    child.legal_moves =
        tables_.legal_moves[transition.from] & MovePruner::get_accepted_moves(child.pruner_state);
  }

  void abstract_root(const PdbLookups& lookups, const Problem& problem) {
    std::array<PdbQuery, TermCount> queries;
    for (std::size_t i = 0; i < lookups.terms.size(); ++i) {
      const PatternDatabase* const database = lookups.terms[i].database;
      const SymmetryMap& map = lookups.views[lookups.terms[i].view];
      std::array<std::uint8_t, MaxCells> goal_cells{};  // By mapped cell.
      for (std::size_t cell = 0; cell < map.size(); ++cell) {
        goal_cells[map[cell]] = map[problem.goal_cells[cell]];
      }
      queries[i] = {
          database,
          PatternState::make(database->pattern().goal_cells, {goal_cells.data(), map.size()}),
          map[root_.blank]};
    }
    decode_values({queries.data(), lookups.terms.size()});
    std::array<int, sizeof(LookupBytes)> sums{};
    for (std::size_t i = 0; i < lookups.terms.size(); ++i) {
      const auto& [database, state, blank, value] = queries[i];
      if (!value) throw_corrupt_table();
      root_.states[i] = {static_cast<std::uint32_t>(state.cells),
                         state.order | static_cast<std::uint32_t>(*value) << kValueShift};
      for (LookupBytes left = Tables::get_lookup_bytes(lookups, lookups.terms[i]); left != 0;
           left &= left - 1) {
        sums[std::countr_zero(left) / 8] += *value;
      }
    }
    initial_bound_ = std::ranges::max(sums);
    min_root_sum_ = std::ranges::min(sums);
    for (std::size_t i = 0; i < sizeof(LookupBytes); ++i) {
      root_.costs |= encode_bound(sums[i]) & 0xFFU << (8 * i);
    }
  }

  /// By a set of moves, their indexes in 16 bits each.
  static constexpr auto kMoveIndexes = [] {
    std::array<std::uint64_t, 16> indexes{};
    for (unsigned set = 1; set < indexes.size(); ++set) {
      indexes[set] = indexes[set & (set - 1)] << 16 | std::countr_zero(set);
    }
    return indexes;
  }();

  const MovePruner* pruner_;
  Tables tables_;
  int initial_bound_ = 0;
  int min_root_sum_ = 0;
  Node root_{};
  int bound_ = 0;
  LookupBytes max_costs_ = 0;
};

}  // namespace tilebase
