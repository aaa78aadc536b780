// Beam search solves as much of the board as the effort allows. Where it is too expensive or
// stalls, the ReductionSolver fills one more line.
#include "solver/short_solution.hpp"

#include <algorithm>
#include <array>

#include "domain/walk.hpp"
#include "heuristic/tile_cost.hpp"
#include "search/beam.hpp"
#include "search/reduction.hpp"

namespace tilebase {
namespace {

// Work is measured in cell copies and never by a clock, so results are reproducible.
constexpr std::int64_t kWorkAtEffort0 = 22'000'000;
constexpr int kWidthAtEffort0 = 24;
/// A narrower beam is no better than reduction.
constexpr int kMinWidth = 10;

/// Reduction takes over three moves per unit of Manhattan distance, plus the blank's return. It
/// also displaces the tiles that it passes, so a nearly solved board justifies any detour.
bool is_better_than_reduction(const Problem& start, std::span<const Move> moves, Metric metric) {
  const int remaining_distance = get_manhattan_distance(start.get_remainder(moves));
  const int return_distance = start.shape.rows() + start.shape.cols();
  // A slide of the reduction averages about 1.5 steps.
  const auto length = static_cast<int>(
      metric == Metric::multi_tile ? count_moves(moves, metric) * 3 / 2 : moves.size());
  return 4 * remaining_distance < start.shape.cells() ||
         length + 2 * return_distance < 3 * (get_manhattan_distance(start) - remaining_distance);
}

/// Past 20x20, a wide beam leaves the cache and the same work takes up to twice as long, so there
/// it is capped at about a minute.
std::int64_t get_work_budget(Shape shape, int effort) {
  constexpr std::int64_t kMaxOnLargeBoards = 100'000'000'000;
  const std::int64_t work = kWorkAtEffort0 * get_effort_factor(effort);
  return shape.rows() + shape.cols() > 40 ? std::min(work, kMaxOnLargeBoards) : work;
}

/// The work of scoring the successors of one board. There are more slides on a larger board.
std::int64_t get_expansion_work(Shape shape, Metric metric) {
  constexpr int kMinWork = 600;
  if (metric == Metric::single_tile) return kMinWork;
  return std::max(kMinWork, 50 * (shape.rows() + shape.cols()));
}

class BeamBudget {
 public:
  BeamBudget(Shape shape, int effort, Metric metric, const Progress& progress)
      : progress_(progress),
        metric_(metric),
        max_width_(kWidthAtEffort0 * get_effort_factor(effort)),
        work_left_(get_work_budget(shape, effort)) {}

  /// Resets the work allocation for the inverse problem. Returns false if too little work is left.
  bool begin_second_pass() {
    is_first_search_ = true;
    return spent_ > 0 && work_left_ >= 2 * spent_;
  }

  /// Returns moves toward the goal, or none if `rest` is too large.
  Moves search(const Problem& rest) {
    constexpr std::int64_t kMaxBytes = 500'000'000;
    constexpr int kMaxCellsWithMinWidth = 36;
    const std::int64_t cells = rest.shape.cells();
    const std::int64_t work_per_board = get_expansion_work(rest.shape, metric_) + cells;
    const int levels =
        2 * (rest.shape.rows() + rest.shape.cols()) + get_manhattan_distance(rest) * 8 / 5;
    // Some work is reserved for the remainder of this search.
    const std::int64_t work = work_left_ / (is_first_search_ ? 2 : 6);
    auto width =
        std::min({max_width_, work / levels / work_per_board, kMaxBytes / (8 * cells + 200)});
    if (cells <= kMaxCellsWithMinWidth) width = std::max<std::int64_t>(width, kMinWidth);
    if (width < kMinWidth) return {};
    if (expected_ == 0) expected_ = std::min(work_left_, 2 * max_width_ * levels * work_per_board);
    is_first_search_ = false;

    const beam::Scorer scorer(rest.shape, rest.blank_goal, beam::get_trained_weights());
    const Moves moves = beam::search(
        scorer, rest, {static_cast<int>(width), levels * 3 / 2},
        [&](std::span<const beam::Displacement> boards) {
          add_work(std::ssize(boards) / (2 * cells) * work_per_board);
        },
        metric_);
    return is_better_than_reduction(rest, moves, metric_) ? moves : Moves{};
  }

 private:
  void add_work(std::int64_t work) {
    constexpr std::int64_t kWorkPerReport = 1 << 25;
    work_left_ -= work;
    spent_ += work;
    if (!progress_ || spent_ / kWorkPerReport == (spent_ - work) / kWorkPerReport) return;
    progress_(std::min(0.99, static_cast<double>(spent_) / static_cast<double>(expected_)));
  }

  const Progress& progress_;
  Metric metric_;
  std::int64_t max_width_;
  std::int64_t work_left_;
  std::int64_t spent_ = 0;
  std::int64_t expected_ = 0;
  bool is_first_search_ = true;
};

Moves solve_once(const Problem& start, BeamBudget& budget) {
  ReductionSolver reduction(start);
  while (!reduction.is_solved()) {
    for (const Move move : budget.search(reduction.get_remainder())) reduction.apply_move(move);
    if (!reduction.is_solved()) reduction.fill_line();
  }
  return reduction.get_moves();
}

Moves solve_both_directions(const Problem& start, int effort, Metric metric,
                            const Progress& progress) {
  BeamBudget budget(start.shape, effort, metric, progress);
  Moves forward = solve_once(start, budget);
  if (!budget.begin_second_pass()) return forward;
  // The better of two directions gains more than a beam that is twice as wide.
  Moves backward = invert_path(solve_once(start.get_inverse(), budget));
  return count_moves(backward, metric) < count_moves(forward, metric) ? backward : forward;
}

}  // namespace

int get_effort_factor(int effort) {
  constexpr std::array kEffortFactors{1, 2, 6, 17, 49, 140, 400, 1140, 3250, 9250};
  return kEffortFactors[effort];
}

Moves find_forward_solution(const Problem& start, int effort, Metric metric,
                            const Progress& progress) {
  BeamBudget budget(start.shape, effort, metric, progress);
  return solve_once(start, budget);
}

Moves find_short_solution(const Problem& start, int effort, Metric metric,
                          const Progress& progress) {
  Moves best = solve_both_directions(start, effort, metric, progress);
  // The beam's weights are trained on single steps, and on a large board a narrow beam of slides
  // can lose to them.
  constexpr int kMaxCellsWithoutFallback = 36;
  if (metric == Metric::single_tile || start.shape.cells() <= kMaxCellsWithoutFallback) return best;
  Moves by_steps = solve_both_directions(start, effort, Metric::single_tile, progress);
  return count_moves(by_steps, metric) < count_moves(best, metric) ? by_steps : best;
}

}  // namespace tilebase
