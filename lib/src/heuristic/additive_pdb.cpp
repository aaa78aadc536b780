#include "heuristic/additive_pdb.hpp"

#include <algorithm>

#include "pdb/descent.hpp"

namespace tilebase {
namespace {

/// The largest patterns that are generated in under a second.
int get_max_pattern_tiles(Shape shape) {
  if (shape.fits_board()) return 6;
  return shape.cells() <= 36 ? 4 : 3;
}

}  // namespace

int PdbSet::Entry::get_value(PatternState state, int blank) const {
  const std::uint32_t placement = database->index().get_placement(state.cells, blank);
  std::uint8_t& memo =
      values_plus_one[order::rank(state.order) * database->index().placements() + placement];
  if (memo == 0) memo = decode_value(*database, state, blank).value() + 1;
  return memo - 1;
}

PdbSet::PdbSet(Shape shape, int blank_goal)
    : shape_(shape), blank_goal_(blank_goal), indexes_(canonicalize_shape(shape)) {
  for (const SymmetryMap& symmetry : get_symmetry_maps(shape, blank_goal)) {
    Lookup& lookup = lookups_.emplace_back(Lookup{symmetry});
    for (const Pattern& pattern :
         get_partition(indexes_.shape(), symmetry[blank_goal], get_max_pattern_tiles(shape))) {
      lookup.partition.push_back(&get_entry(pattern));
    }
  }
}

const PdbSet::Entry& PdbSet::get_entry(Pattern pattern) {
  const auto found = std::ranges::find(
      entries_, pattern, [](const Entry& entry) { return entry.database->pattern(); });
  if (found != entries_.end()) return *found;
  return entries_.emplace_back(generate_pdb(indexes_.get_index(pattern), pattern, {}));
}

AdditivePdbHeuristic::AdditivePdbHeuristic(const PdbSet& pdbs, const Problem& problem)
    : lookups_(pdbs.get_lookups()) {
  const int blank = problem.find_blank();
  std::array<std::uint8_t, kMaxPatternCells> goal_cells{};
  for (std::size_t i = 0; i < lookups_.size(); ++i) {
    const SymmetryMap& symmetry = lookups_[i].symmetry;
    for (int cell = 0; cell < problem.shape.cells(); ++cell) {
      goal_cells[symmetry[cell]] = symmetry[problem.goal_cells[cell]];
    }
    patterns_[i].reserve(lookups_[i].partition.size());
    for (const PdbSet::Entry* entry : lookups_[i].partition) {
      const auto state = PatternState::make(entry->database->pattern().goal_cells,
                                            std::span(goal_cells).first(problem.shape.cells()));
      patterns_[i].push_back({state, entry->get_value(state, symmetry[blank])});
      sums_[i] += patterns_[i].back().value;
    }
  }
}

AdditivePdbHeuristic::Delta AdditivePdbHeuristic::get_delta(const GridState& state,
                                                            const TileMove& tile_move) const {
  Delta delta{};
  int value = 0;
  for (std::size_t i = 0; i < lookups_.size(); ++i) {
    const int from = lookups_[i].symmetry[state.get_index(tile_move.from)];
    const int to = lookups_[i].symmetry[state.get_index(tile_move.to)];
    std::uint8_t index = 0;
    while ((patterns_[i][index].state.cells & get_cell_bit(from)) == 0) ++index;
    const auto& [before, old_value] = patterns_[i][index];
    const PatternDatabase& database = *lookups_[i].partition[index]->database;
    const auto [cells, order] =
        before.move_tile(from, to, order::padding(database.index().tiles()));
    const int change =
        database.get_neighbor_value(database.index().get_placement(cells, from), order, old_value) -
        old_value;
    delta.patterns[i] = {before.cells ^ cells, before.order ^ order, index,
                         static_cast<std::int8_t>(change)};
    value = std::max(value, sums_[i] + change);
  }
  delta.change = value - get_value();
  return delta;
}

void AdditivePdbHeuristic::update(const Delta& delta, int sign) {
  for (std::size_t i = 0; i < lookups_.size(); ++i) {
    const Delta::PatternChange& change = delta.patterns[i];
    PatternValue& pattern = patterns_[i][change.pattern];
    pattern.state.cells ^= change.flipped_cells;
    pattern.state.order ^= change.flipped_order;
    pattern.value += sign * change.value_change;
    sums_[i] += sign * change.value_change;
  }
}

}  // namespace tilebase
