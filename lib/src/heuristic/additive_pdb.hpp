// Additive pattern databases on any size up to 64 cells. search/pdb_domain.hpp is the batched
// specialization for up to 25.
#pragma once

#include <array>
#include <deque>
#include <memory>
#include <vector>

#include "heuristic/heuristic_function.hpp"
#include "pdb/file.hpp"
#include "pdb/partition.hpp"

namespace tilebase {

/// The PDBs for one shape and one goal cell of the blank. They depend on no file and on no earlier
/// search, so node counts are reproducible.
class PdbSet {
 public:
  /// A PDB that memoizes its decoded values, because an audit evaluates every board from scratch.
  struct Entry {
    std::unique_ptr<PatternDatabase> database;
    PageArray<std::uint8_t> values_plus_one{8 * database->size()};

    explicit Entry(std::unique_ptr<PatternDatabase> generated) : database(std::move(generated)) {}
    [[nodiscard]] int get_value(PatternState state, int blank) const;
  };
  struct Lookup {
    SymmetryMap symmetry;
    std::vector<const Entry*> partition;
  };

  PdbSet(Shape shape, int blank_goal);

  [[nodiscard]] bool supports(const Problem& problem) const {
    return problem.shape == shape_ && problem.blank_goal == blank_goal_;
  }
  /// One, or two where the goal has a symmetry.
  [[nodiscard]] const std::vector<Lookup>& get_lookups() const { return lookups_; }

 private:
  const Entry& get_entry(Pattern pattern);

  Shape shape_;
  int blank_goal_;
  PatternIndexes indexes_;
  std::deque<Entry> entries_;
  std::vector<Lookup> lookups_;
};

/// The maximum, over the lookups of a PdbSet, of the sum of the PDB values.
class AdditivePdbHeuristic {
 public:
  static constexpr std::size_t kMaxLookups = 2;

  struct Delta {
    /// A move changes one pattern of each lookup.
    struct PatternChange {
      CellSet flipped_cells;
      order::Order flipped_order;
      std::uint8_t pattern;
      std::int8_t value_change;
    };

    int change;
    std::array<PatternChange, kMaxLookups> patterns;
  };

  /// `pdbs` must support `problem` and outlive this object.
  AdditivePdbHeuristic(const PdbSet& pdbs, const Problem& problem);

  [[nodiscard]] int get_value() const { return std::max(sums_[0], sums_[1]); }
  [[nodiscard]] Delta get_delta(const GridState& state, const TileMove& tile_move) const;
  void apply(const Delta& delta) { update(delta, 1); }
  void revert(const Delta& delta) { update(delta, -1); }

 private:
  struct PatternValue {
    PatternState state;
    int value = 0;
  };

  void update(const Delta& delta, int sign);

  const std::vector<PdbSet::Lookup>& lookups_;
  std::array<std::vector<PatternValue>, kMaxLookups> patterns_;
  std::array<int, kMaxLookups> sums_{};
};

}  // namespace tilebase
