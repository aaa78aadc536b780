#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <span>
#include <tilebase/grid.hpp>
#include <tuple>
#include <utility>
#include <vector>

#include "domain/move_pruner.hpp"
#include "pdb/file.hpp"
#include "pdb/line_class_pdb.hpp"
#include "pdb/partition.hpp"

namespace tilebase {

/// The single-tile heuristic: the maximum of several sums of additive PDBs. Each sum is
/// that of one partition in one view of the board.
struct PdbLookups {
  /// One PDB in one view.
  struct Term {
    const PatternDatabase* database = nullptr;
    std::size_t view = 0;
    unsigned lookups = 0;  ///< a bit for each sum that has this term
  };

  std::vector<SymmetryMap> views;  ///< one or two
  std::vector<Term> terms;
  std::size_t lookup_count = 0;
};

/// The multi-tile heuristic: the maximum of two PDB lookups.
struct LineClassLookups {
  SymmetryMap symmetry;
  /// If both are the same PDB, the second lookup is for the transposed board.
  std::array<const LineClassPdb*, 2> databases;
};

/// PDBs by the size of their patterns. The file replaces the largest generated ones.
enum class PdbTier : std::uint8_t { small, medium, large, file };

/// The most tiles in a pattern of a generated tier.
constexpr int get_max_tiles(Shape shape, PdbTier tier) {
  return (shape.fits_board() ? 5 : 4) + std::to_underlying(tier);
}

constexpr bool supports_pdbs(Shape shape, Metric metric) {
  return shape.cells() <= (metric == Metric::multi_tile ? Shape::kMaxCells : kMaxPdbSearchCells);
}

/// The search tables for one metric and one size or its transpose, generated or loaded on first
/// use. The size must satisfy supports_pdbs(). Thread-safe.
class PdbCache {
 public:
  /// Returns the PDB file for this size, or null.
  using FileFinder = std::function<std::unique_ptr<BlockReader>()>;

  PdbCache(Shape shape, FileFinder find_file, unsigned thread_count,
           Metric metric = Metric::single_tile);

  /// Throws if the file exists and cannot be opened.
  [[nodiscard]] bool has_file() const;
  /// The same, if that file has PDBs for `goal`.
  [[nodiscard]] bool has_file_for(const Grid& goal) const;
  [[nodiscard]] bool is_ready(const Grid& goal, PdbTier tier) const;
  /// Generates or loads what is missing. `poll` is called meanwhile, and may throw to cancel.
  [[nodiscard]] const PdbLookups& get_lookups(const Grid& goal, PdbTier tier,
                                              const std::function<void()>& poll) const;
  /// The same in the multi-tile metric.
  [[nodiscard]] const LineClassLookups& get_line_class_lookups(
      const Grid& goal, PdbTier tier, const std::function<void()>& poll) const;

  [[nodiscard]] const MovePruner& get_pruner(Shape shape, MoveOrder order, int max_length) const;

  /// The number of nodes on the preceding tier that take as long as building `tier`.
  [[nodiscard]] std::uint64_t get_build_threshold(PdbTier tier) const;
  /// Adds to the nodes that all queries have generated for lack of `tier`, and returns the total.
  /// Goals that use the same PDBs share a total.
  std::uint64_t add_node_count(const Grid& goal, PdbTier tier, std::uint64_t node_count) const;

 private:
  static constexpr std::size_t kTierCount = 4;

  /// The state for the goals with one orientation and one cell of the blank.
  struct GoalEntry {
    std::array<BlockingLazy<PdbLookups>, kTierCount> lookups;
    std::array<BlockingLazy<LineClassLookups>, kTierCount> line_class_lookups;
    /// Only for a canonical blank: by tier, and by whether the pattern is transposed.
    std::array<std::array<BlockingLazy<LineClassPdb>, 2>, kTierCount> line_class_pdbs;
    std::array<std::atomic<std::uint64_t>, kTierCount> node_counts{};
    int canonical_blank = 0;
  };

  [[nodiscard]] GoalEntry& get_entry(Shape shape, int blank) const {
    return goals_[shape != indexes_.shape() ? 1 : 0][blank];
  }
  [[nodiscard]] std::unique_ptr<PdbLookups> make_lookups(const Grid& goal, PdbTier tier,
                                                         const std::function<void()>& poll) const;
  /// Generates or loads those that are missing.
  void prepare_databases(PdbTier tier, std::span<const Pattern> patterns,
                         const std::function<void()>& poll) const;

  PatternIndexes indexes_;
  FileFinder find_file_;
  unsigned thread_count_;
  Metric metric_;
  mutable AtomicLazy<PdbFile> file_;
  mutable LazyMap<std::pair<Pattern, bool>, PatternDatabase> databases_;  // True if from the file.
  mutable LazyMap<std::tuple<Shape, std::array<Move, 4>, int>, MovePruner> pruners_;
  mutable std::array<std::array<GoalEntry, kMaxPdbSearchCells>, 2> goals_;
};

}  // namespace tilebase
