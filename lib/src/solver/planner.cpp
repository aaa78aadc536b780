#include "solver/planner.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "heuristic/linear_conflict.hpp"
#include "platform/parallel.hpp"
#include "search/batched_ida_star.hpp"
#include "search/grid_domain.hpp"
#include "search/pdb_search.hpp"
#include "search/slide_domain.hpp"
#include "solver/batch.hpp"
#include "solver/short_solution.hpp"

namespace tilebase {
namespace {

/// Each subtree copies the board, and beam search slows down with the size.
constexpr int kMaxCellsOfLongSearch = 100;
/// The nodes that take as long as beam search at effort 0, on 5x5.
constexpr double kBeamNodes = 20'000;
constexpr double kBeamTimeFraction = 0.1;

/// Each length takes a small part of its tier's build time.
int get_pruned_length(PdbTier tier, SearchMode mode) {
  const bool is_exhaustive = mode == SearchMode::count_paths || mode == SearchMode::all_paths;
  return is_exhaustive ? MovePruner::kMinLength : std::min(8 + 2 * std::to_underlying(tier), 12);
}

}  // namespace

Planner::Planner(SearchContext context, const Grid& start, const Grid& goal,
                 const QueryOptions& options, std::optional<std::uint64_t> node_limit,
                 FileUse file_use)
    : context_(context),
      start_(start),
      goal_(goal),
      problem_(Problem::make(start, goal)),
      options_(options),
      node_limit_(node_limit),
      file_use_(file_use) {
  const PdbCache* const pdbs = context.pdbs;
  const std::uint64_t max_nodes = node_limit.value_or(SearchLimits::kUnlimited);
  std::optional<PdbTier> current;
  for (const PdbTier next : {PdbTier::small, PdbTier::medium, PdbTier::large}) {
    if (pdbs == nullptr || pdbs->get_build_threshold(next) >= max_nodes) break;
    tiers_.push_back({std::exchange(current, next), next, pdbs->get_build_threshold(next)});
  }
  tiers_.push_back({current, std::nullopt, max_nodes});
}

// Under a node limit, a query succeeds if any tier solves it within that tier's budget. Earlier
// queries affect the order in which tiers run, so a second pass runs those skipped or interrupted.
IdaStarResult Planner::run(IdaStarRequest request) {
  IdaStarResult refusal{.status = SearchStatus::node_limit, .bound = request.lower_bound};
  unsigned exhausted_tiers = 0;
  for (const bool is_first_pass : {true, false}) {
    for (std::size_t i = is_first_pass ? find_first_tier() : 0; i < tiers_.size(); ++i) {
      const Tier& tier = tiers_[i];
      if ((exhausted_tiers >> i & 1) != 0 || (tier.next && uses_file(tier))) continue;
      IdaStarResult result = run_tier(tier, request, is_first_pass && tier.next);
      if (result.status == SearchStatus::ok) return result;
      // Above 16 cells, the small iterations are repeated to estimate the large ones.
      if (!node_limit_ && goal_.shape().fits_board()) request.lower_bound = result.bound;
      if (result.status == SearchStatus::interrupted) continue;
      refusal.bound = std::max(refusal.bound, result.bound);
      if (!tier.next) refusal.estimator = result.estimator;
      exhausted_tiers |= 1U << i;
    }
  }
  return refusal;
}

int Planner::find_upper_bound(double node_count) {
  int effort = 0;
  while (effort < SolveOptions::kMaxEffort && goal_.shape().cells() <= kMaxCellsOfLongSearch &&
         kBeamNodes * get_effort_factor(effort + 1) <= kBeamTimeFraction * node_count) {
    ++effort;
  }
  if (!beam_lengths_[effort]) beam_lengths_[effort] = find_beam_length(effort);
  return *beam_lengths_[effort];
}

int Planner::find_beam_length(int effort) {
  const Metric metric = context_.metric;
  if (effort == 0) {
    return static_cast<int>(count_moves(find_short_solution(problem_, effort, metric), metric));
  }
  std::array<std::size_t, 2> lengths{};  // By direction.
  const BorrowedThreads helpers(get_idle_threads(), 1);
  run_cancellable_jobs(
      1 + helpers.get_count(), lengths.size(), [this] { report_progress(); },
      [&](std::size_t direction, const Poll& poll) {
        const Problem problem = direction == 0 ? problem_ : problem_.get_inverse();
        lengths[direction] = count_moves(
            find_forward_solution(problem, effort, metric, [&](double /*fraction*/) { poll(); }),
            metric);
      });
  return static_cast<int>(std::ranges::min(lengths));
}

IdleThreadCount& Planner::get_idle_threads() {
  if (IdleThreadCount* const batch_threads = get_idle_batch_threads()) return *batch_threads;
  if (!own_threads_) {
    own_threads_.emplace(
        resolve_thread_count(options_.threads != 0 ? options_.threads : context_.threads) - 1);
  }
  return *own_threads_;
}

void Planner::report_progress() const {
  if (options_.progress) options_.progress(progress_);
}

/// The highest tier that is ready, or the last if a higher one is.
std::size_t Planner::find_first_tier() const {
  for (const PdbTier pdb : {PdbTier::file, PdbTier::large, PdbTier::medium, PdbTier::small}) {
    if (tiers_.size() == 1 || !context_.pdbs->is_ready(goal_, pdb)) continue;
    const auto ready = std::ranges::find(tiers_, pdb, &Tier::pdb);
    return ready != tiers_.end() ? ready - tiers_.begin() : tiers_.size() - 1;
  }
  return 0;
}

/// The file replaces the tiers that take longer to build than it takes to load. It is looked for
/// only when one of them is reached, to spare the disk.
bool Planner::uses_file(const Tier& tier) const {
  const PdbTier first = goal_.shape().fits_board() ? PdbTier::large : PdbTier::medium;
  return tier.pdb >= first && file_use_ == FileUse::use && context_.pdbs->has_file_for(goal_);
}

std::unique_ptr<BoundedSearch> Planner::make_search(const Tier& tier,
                                                    const IdaStarRequest& request) const {
  const bool is_multi_tile = context_.metric == Metric::multi_tile;
  const MoveOrder order = request.mode == SearchMode::distance ? MoveOrder{} : options_.order;
  if (!tier.pdb) {
    if (is_multi_tile) {
      return std::make_unique<BatchedIdaStar<SlideDomain>>(SlideDomain(problem_, order));
    }
    using Domain = GridDomain<LinearConflictHeuristic>;
    return std::make_unique<BatchedIdaStar<Domain>>(
        Domain(problem_, LinearConflictHeuristic(problem_), order));
  }
  const PdbCache& pdbs = *context_.pdbs;
  const PdbTier pdb_tier = uses_file(tier) ? PdbTier::file : *tier.pdb;
  const auto poll = [this] { report_progress(); };
  if (is_multi_tile) {
    return make_pdb_search(pdbs.get_line_class_lookups(goal_, pdb_tier, poll), start_.board(),
                           goal_.board(), request.mode, order);
  }
  const MovePruner& pruner =
      pdbs.get_pruner(goal_.shape(), order, get_pruned_length(pdb_tier, request.mode));
  std::unique_ptr<BoundedSearch> forward =
      make_pdb_search(pdbs.get_lookups(goal_, pdb_tier, poll), pruner, problem_, request.mode);
  // Only a file has the PDBs for both directions without further generation.
  if (pdb_tier != PdbTier::file || request.mode != SearchMode::distance ||
      !pdbs.has_file_for(start_)) {
    return forward;
  }
  return make_direction_selector(std::move(forward),
                                 make_pdb_search(pdbs.get_lookups(start_, pdb_tier, poll), pruner,
                                                 problem_.get_inverse(), request.mode));
}

IdaStarResult Planner::run_tier(const Tier& tier, IdaStarRequest request,
                                bool counts_other_queries) {
  // Other queries' nodes count this many times, so a batch reaches the next tier earlier.
  constexpr std::uint64_t kOtherQueryWeight = 4;
  constexpr std::uint64_t kReportInterval = 1 << 18;
  const std::unique_ptr<BoundedSearch> search = make_search(tier, request);
  const double start_time = get_monotonic_seconds();
  std::uint64_t shared_nodes = 0;
  std::uint64_t reported_nodes = 0;
  const auto poll = [&](const SearchStatistics& statistics) {
    const std::uint64_t nodes = statistics.generated;
    progress_.lower_bound = std::max(progress_.lower_bound, statistics.bound);
    if (options_.progress && nodes >= reported_nodes + kReportInterval) {
      reported_nodes = nodes;
      update_progress(tier, statistics, get_monotonic_seconds() - start_time);
      report_progress();
    }
    if (!counts_other_queries) return true;
    const std::uint64_t total = context_.pdbs->add_node_count(
        goal_, *tier.next, nodes - std::exchange(shared_nodes, nodes));
    return nodes + kOtherQueryWeight * (total - nodes) <= tier.node_budget;
  };

  if (goal_.shape().cells() <= kMaxCellsOfLongSearch) {
    request.parallelism.idle_threads = &get_idle_threads();
    // On smaller boards the frontier search finds a solution sooner than the beam.
    if (!goal_.shape().fits_board()) {
      request.find_upper_bound = [&](double node_count) -> std::optional<int> {
        node_count = std::min(node_count, static_cast<double>(tier.node_budget));
        if (kBeamTimeFraction * node_count < kBeamNodes) return std::nullopt;
        return find_upper_bound(node_count);
      };
    }
  }
  NodeCounter counter({tier.node_budget, std::ref(poll)});
  IdaStarResult result = run_ida_star(*search, request, counter);
  if (options_.node_count != nullptr) {
    std::atomic_ref(*options_.node_count) += counter.get_statistics().generated;
  }
  return result;
}

void Planner::update_progress(const Tier& tier, const SearchStatistics& statistics,
                              double seconds) {
  progress_ = {progress_.lower_bound, statistics.generated};
  if (statistics.estimated_total == 0 && !node_limit_) return;
  const auto nodes = static_cast<double>(statistics.generated);
  const auto limit = static_cast<double>(node_limit_.value_or(SearchLimits::kUnlimited));
  // A search that has outlasted its estimate is assumed to have a fifth left.
  const double total =
      statistics.estimated_total > 0 ? std::max(statistics.estimated_total, 1.25 * nodes) : limit;
  progress_.share = std::min(0.99, nodes / std::min(total, limit));
  // A later tier would be faster by an unknown factor.
  if (!tier.next) progress_.seconds_left = seconds * (1 / progress_.share - 1);
}

}  // namespace tilebase
