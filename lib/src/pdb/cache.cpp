#include "pdb/cache.hpp"

#include <algorithm>
#include <utility>

#include "pdb/line_class_file.hpp"
#include "platform/parallel.hpp"

namespace tilebase {

PdbCache::PdbCache(Shape shape, FileFinder find_file, unsigned thread_count, Metric metric)
    : indexes_(canonicalize_shape(shape)),
      find_file_(std::move(find_file)),
      thread_count_(thread_count),
      metric_(metric) {
  const Shape canonical = indexes_.shape();
  for (const Shape oriented : {canonical, canonical.transposed()}) {
    for (int blank = 0; blank < oriented.cells(); ++blank) {
      const std::vector<SymmetryMap> maps = get_symmetry_maps(oriented, blank);
      get_entry(oriented, blank).canonical_blank =
          std::min(maps.front()[blank], maps.back()[blank]);
    }
  }
}

bool PdbCache::has_file() const {
  if (file_.get() != nullptr) return true;
  std::unique_ptr<BlockReader> reader = find_file_();
  return reader && file_.set(std::make_unique<PdbFile>(std::move(reader), indexes_)) != nullptr;
}

bool PdbCache::has_file_for(const Grid& goal) const {
  const bool is_corner = get_entry(goal.shape(), goal.blank()).canonical_blank == 0;
  if (!is_corner && (metric_ == Metric::multi_tile || !goal.shape().fits_board())) return false;
  return has_file() && (is_corner || file_.get()->get_recorded_partitions().empty());
}

bool PdbCache::is_ready(const Grid& goal, PdbTier tier) const {
  const GoalEntry& entry = get_entry(goal.shape(), goal.blank());
  return entry.lookups[std::to_underlying(tier)].get() != nullptr ||
         entry.line_class_lookups[std::to_underlying(tier)].get() != nullptr;
}

const PdbLookups& PdbCache::get_lookups(const Grid& goal, PdbTier tier,
                                        const std::function<void()>& poll) const {
  GoalEntry& entry = get_entry(goal.shape(), goal.blank());
  return entry.lookups[std::to_underlying(tier)].get([&] { return make_lookups(goal, tier, poll); },
                                                     poll);
}

std::unique_ptr<PdbLookups> PdbCache::make_lookups(const Grid& goal, PdbTier tier,
                                                   const std::function<void()>& poll) const {
  auto lookups = std::make_unique<PdbLookups>(get_symmetry_maps(goal.shape(), goal.blank()));
  const LookupLimits limits = get_lookup_limits(goal.shape().cells());
  std::vector<std::pair<std::size_t, Pattern>> terms;  // The view and the pattern.
  const auto add_lookup = [&](std::size_t view, const Partition& partition) {
    const auto find_term = [&](Pattern pattern) -> std::size_t {
      return std::ranges::find(terms, std::pair(view, pattern)) - terms.begin();
    };
    const auto is_new = [&](Pattern pattern) { return find_term(pattern) == terms.size(); };
    const std::size_t term_count = terms.size() + std::ranges::count_if(partition, is_new);
    if (lookups->lookup_count == limits.lookups || term_count > limits.terms) return;
    lookups->terms.resize(term_count, {.view = view});
    for (const Pattern& pattern : partition) {
      if (is_new(pattern)) terms.emplace_back(view, pattern);
      lookups->terms[find_term(pattern)].lookups |= 1U << lookups->lookup_count;
    }
    ++lookups->lookup_count;
  };
  // A second view needs few or no further PDBs, so it takes precedence over a second partition.
  const Shape shape = indexes_.shape();
  for (std::size_t index = 0; index < limits.lookups; ++index) {
    for (std::size_t view = 0; view < lookups->views.size(); ++view) {
      const int blank = lookups->views[view][goal.blank()];
      const std::vector<Partition> partitions =
          tier == PdbTier::file ? file_.get()->get_partitions(blank)
                                : get_search_partitions(shape, blank, get_max_tiles(shape, tier));
      if (index < partitions.size()) add_lookup(view, partitions[index]);
    }
  }
  std::vector<Pattern> patterns;
  for (const auto& [view, pattern] : terms) {
    if (std::ranges::count(patterns, pattern) == 0) patterns.push_back(pattern);
  }
  prepare_databases(tier, patterns, poll);
  for (std::size_t i = 0; i < terms.size(); ++i) {
    lookups->terms[i].database = databases_[{terms[i].second, tier == PdbTier::file}].get();
  }
  return lookups;
}

const MovePruner& PdbCache::get_pruner(Shape shape, MoveOrder order, int max_length) const {
  return pruners_[{shape, order.moves(), max_length}].get(
      [&] { return std::make_unique<MovePruner>(shape, order, max_length); }, [] {});
}

const LineClassLookups& PdbCache::get_line_class_lookups(const Grid& goal, PdbTier tier,
                                                         const std::function<void()>& poll) const {
  const Shape shape = indexes_.shape();
  GoalEntry& entry = get_entry(goal.shape(), goal.blank());
  const int blank = entry.canonical_blank;
  const auto get_pdb = [&](bool is_transposed) {
    const auto make_pdb = [&] {
      if (tier == PdbTier::file) return read_line_class_pdb(file_.get()->reader(), thread_count_);
      auto database = std::make_unique<LineClassPdb>(
          LineClassPattern::make(shape, blank, get_max_tiles(shape, tier), is_transposed));
      generate_line_class_pdb(*database, {thread_count_, [&](int /*value*/) { poll(); }});
      return database;
    };
    auto& slots = get_entry(shape, blank).line_class_pdbs[std::to_underlying(tier)];
    return &slots[is_transposed ? 1 : 0].get(make_pdb, poll);
  };
  const auto make_line_class_lookups = [&] {
    const std::vector<SymmetryMap> maps = get_symmetry_maps(goal.shape(), goal.blank());
    const Cell cell = get_cell(shape, blank);
    const bool is_symmetric = shape == shape.transposed() && cell.row == cell.col;
    return std::make_unique<LineClassLookups>(LineClassLookups{
        std::cmp_equal(maps.front()[goal.blank()], blank) ? maps.front() : maps.back(),
        {get_pdb(false), get_pdb(!is_symmetric)}});
  };
  return entry.line_class_lookups[std::to_underlying(tier)].get(make_line_class_lookups, poll);
}

std::uint64_t PdbCache::get_build_threshold(PdbTier tier) const {
  // Measured on 4x4; each cell fewer roughly halves a PDB. The file loads faster than the 7-tile
  // tier is built, and has the same threshold so that it makes no query slower.
  constexpr std::array<std::uint64_t, kTierCount> kNodes{20'000, 2'000'000, 20'000'000, 20'000'000};
  constexpr std::array<std::uint64_t, kTierCount> kMultiTileNodes{200'000, 10'000'000, 100'000'000,
                                                                  100'000'000};
  // Measured on 5x5.
  constexpr std::array<std::uint64_t, kTierCount> kLargeBoardNodes{500'000, 8'000'000, 40'000'000,
                                                                   40'000'000};
  if (const int cells = indexes_.shape().cells(); cells > Shape::kMaxCells) {
    return kLargeBoardNodes[std::to_underlying(tier)] >> (kMaxPdbSearchCells - cells) / 3;
  }
  return (metric_ == Metric::multi_tile ? kMultiTileNodes : kNodes)[std::to_underlying(tier)] >>
         std::min(Shape::kMaxCells - indexes_.shape().cells(), 4);
}

std::uint64_t PdbCache::add_node_count(const Grid& goal, PdbTier tier,
                                       std::uint64_t node_count) const {
  GoalEntry& entry = goals_[0][get_entry(goal.shape(), goal.blank()).canonical_blank];
  return entry.node_counts[std::to_underlying(tier)].fetch_add(node_count,
                                                               std::memory_order_relaxed) +
         node_count;
}

// Above 16 cells a level of the generator is too small to scale, so threads take separate PDBs.
void PdbCache::prepare_databases(PdbTier tier, std::span<const Pattern> patterns,
                                 const std::function<void()>& poll) const {
  const bool is_from_file = tier == PdbTier::file;
  const unsigned job_count = is_from_file || indexes_.shape().fits_board()
                                 ? 1
                                 : std::min<std::size_t>(thread_count_, patterns.size());
  const unsigned threads_per_job = thread_count_ / job_count;
  run_cancellable_jobs(job_count, patterns.size(), poll, [&](std::size_t i, const Poll& job_poll) {
    const Pattern pattern = patterns[i];
    const auto make_database = [&] {
      if (is_from_file) return file_.get()->read_pdb(pattern, threads_per_job);
      return generate_pdb(indexes_.get_index(pattern), pattern,
                          {threads_per_job, [&](int /*value*/) { job_poll(); }});
    };
    databases_[{pattern, is_from_file}].get(make_database, job_poll);
  });
}

}  // namespace tilebase
