// Grades a move sequence against the distances from a tablebase or a search.
#include <algorithm>
#include <utility>

#include "domain/metric.hpp"
#include "domain/walk.hpp"
#include "notation/move_parser.hpp"
#include "notation/replay.hpp"
#include "solver/solver_impl.hpp"

namespace tilebase {
namespace {

struct DistanceOracle {
  /// The second argument is the length of a known solution, if any.
  std::function<SearchExpected<std::optional<int>>(const Grid&, std::optional<int>)> find_distance;
  /// The second argument is a lower bound on the board's distance.
  std::function<SearchExpected<bool>(const Grid&, int)> has_distance;
  Metric metric;
  bool is_tablebase = false;
};

/// After a suboptimal move every later board is off the shortest paths too, so this is a binary
/// search. Returns nothing if no move is wasted, or at the node limit.
std::optional<std::size_t> find_first_wasted(const Grid& start, std::size_t distance,
                                             std::span<const Move> legal_moves,
                                             const DistanceOracle& oracle) {
  const std::size_t move_count = count_moves(legal_moves, oracle.metric);
  std::size_t low = 0;
  for (std::size_t high = std::min(move_count, distance) + 1; low + 1 < high;) {
    const std::size_t count = (low + high) / 2;
    const SearchExpected<bool> is_optimal =
        oracle.has_distance(apply_moves(start, get_move_prefix(legal_moves, count, oracle.metric)),
                            static_cast<int>(distance - count));
    if (!is_optimal) return std::nullopt;
    (*is_optimal ? low : high) = count;
  }
  return low < move_count ? std::optional(low + 1) : std::nullopt;
}

/// The length without the pairs of moves that cancel.
int get_reduced_length(std::span<const Move> moves, Metric metric) {
  Moves reduced;
  for (const Move move : moves) append(reduced, move);
  return static_cast<int>(count_moves(reduced, metric));
}

/// Sets the fields that depend on the distance of the start.
void compare_with_distance(Grade& grade, const Grid& start, std::span<const Move> legal_moves,
                           const DistanceOracle& oracle) {
  const bool solves = grade.verdict == Verdict::solved;
  const auto length = static_cast<int>(count_moves(legal_moves, oracle.metric));
  if (solves && !oracle.is_tablebase) {
    grade.upper_bound = get_reduced_length(legal_moves, oracle.metric);
  }
  const SearchExpected<std::optional<int>> distance =
      oracle.find_distance(start, grade.upper_bound);
  grade.proved = distance.has_value();
  if (!distance) {
    grade.lower_bound = distance.error().lower_bound;
    if (distance.error().upper_bound) grade.upper_bound = distance.error().upper_bound;
    if (solves && grade.upper_bound < length) grade.verdict = Verdict::longer;
    return;
  }
  grade.distance = *distance;
  if (solves) {
    grade.excess = length - grade.distance.value_or(0);
    grade.verdict = grade.excess == 0 ? Verdict::optimal : Verdict::longer;
  }
  if (grade.distance && grade.verdict != Verdict::optimal) {
    grade.first_wasted = find_first_wasted(start, *grade.distance, legal_moves, oracle);
  }
}

void find_remaining(Grade& grade, const Grid& goal, std::size_t legal_count,
                    const DistanceOracle& oracle) {
  if (grade.reached == goal) {
    grade.remaining = 0;
  } else if (legal_count == 0) {
    grade.remaining = grade.distance;
    grade.remaining_proved = grade.proved;
  } else {
    const SearchExpected<std::optional<int>> remaining =
        oracle.find_distance(grade.reached, std::nullopt);
    grade.remaining = remaining.value_or(std::nullopt);
    grade.remaining_proved = remaining.has_value();
  }
}

bool solves_with_moves_reversed(Grid board, const Grid& goal, Moves moves) {
  std::ranges::transform(moves, moves.begin(), opposite);
  return replay(board, moves) == moves.size() && board == goal;
}

Grade grade_replay(const Grid& start, const Grid& goal, const ReplayResult& result,
                   const DistanceOracle& oracle) {
  Grade grade;
  grade.verdict = Verdict::unsolved;
  grade.reached = result.reached;
  if (!result.is_unsolvable_claim) grade.length = result.move_count;
  if (result.legal_count < result.move_count) {
    grade.verdict = Verdict::illegal;
    grade.first_illegal = result.legal_count + 1;
    grade.reason = result.reason;
  } else if (result.reached == goal && !result.is_unsolvable_claim) {
    grade.verdict = Verdict::solved;
  }
  grade.other_convention = grade.verdict != Verdict::solved && result.has_directions &&
                           solves_with_moves_reversed(start, goal, result.moves);
  compare_with_distance(grade, start, std::span(result.moves).first(result.legal_steps), oracle);
  find_remaining(grade, goal, result.legal_count, oracle);
  if (result.is_unsolvable_claim && grade.proved && !grade.distance) {
    grade.verdict = Verdict::optimal;
  }
  return grade;
}

}  // namespace

Grade check(const Database& db, Board start, Board goal, std::string_view moves,
            Notation notation) {
  // Most rows of a large file are optimal solutions in plain letters, which need no parsing.
  if (notation == Notation::blank &&
      std::cmp_equal(db.distance(start, goal).value_or(-1), moves.size()) &&
      is_plain_solution(start, goal, moves)) {
    Grade optimal;
    optimal.distance = static_cast<int>(moves.size());
    optimal.length = moves.size();
    optimal.excess = 0;
    optimal.remaining = 0;
    optimal.reached = goal;
    return optimal;
  }
  const DistanceOracle oracle{
      [&](const Grid& board, std::optional<int>) { return db.distance(board.board(), goal); },
      [&](const Grid& board, int distance) { return db.distance(board.board(), goal) == distance; },
      db.metric(), true};
  return grade_replay(start, goal, replay_text(start, moves, notation, db.metric()), oracle);
}

Grade Solver::check(const Grid& start, const Grid& goal, std::string_view moves, Notation notation,
                    const QueryOptions& options) const {
  require_same_shape(start.shape(), goal.shape());
  if (const Database* const db = impl_->databases.find_tablebase(start.shape())) {
    return tilebase::check(*db, start.board(), goal.board(), moves, notation);
  }
  ExactSearch search = impl_->make_exact_search(goal, options);
  const ReplayResult result = replay_text(start, moves, notation, metric());
  // Only a solution needs the distance for its verdict.
  if (result.legal_count < result.move_count || result.reached != goal) {
    search.reduce_default_limit();
  }
  const DistanceOracle oracle{
      [&](const Grid& board, std::optional<int> upper_bound) -> SearchExpected<std::optional<int>> {
        if (!solvable(board, goal)) return std::nullopt;
        return search.find_distance(board, upper_bound);
      },
      [&](const Grid& board, int distance) { return search.has_distance(board, distance); },
      metric()};
  return grade_replay(start, goal, result, oracle);
}

}  // namespace tilebase
