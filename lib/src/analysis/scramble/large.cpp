// Sampling above 12 cells, where the boards cannot be indexed.
#include <algorithm>
#include <unordered_set>
#include <vector>

#include "analysis/scramble/sampling.hpp"
#include "domain/metric.hpp"
#include "domain/random_board.hpp"
#include "domain/tiles.hpp"

namespace tilebase {
namespace {

/// A hash collision costs a resample, and never causes a repeat.
class BoardHashSet {
 public:
  bool is_new(const Grid& board) {
    const Tiles tiles(board);
    std::uint64_t hash = 0;
    for (const int tile : tiles.all()) hash = Random(hash + tile).next();
    return hashes_.insert(hash).second;
  }

 private:
  std::unordered_set<std::uint64_t> hashes_;
};

/// Takes random walks from the goal, and continues from each endpoint that is no closer to the
/// goal.
Grid find_board_at_distance(int distance, const Solver& solver, const Grid& goal, Random random,
                            const QueryOptions& search) {
  constexpr int kMaxWalks = 300;
  constexpr int kMaxWalk = 1000;
  Grid board = goal;
  int reached = 0;
  for (int walks = 0, stall_count = 0; reached < distance; ++walks, ++stall_count) {
    if (walks == kMaxWalks) {
      throw InputError("found no board at distance " + format_number(distance) + " in " +
                       format_count(kMaxWalks, "walk") + "; the farthest was at " +
                       format_number(reached));
    }
    // Longer walks escape from a local maximum of the distance.
    const Grid end = apply_random_walk(
        board, std::min(distance - reached, kMaxWalk) + stall_count / 4 * 2, random);
    const Moves back = solver.path(end, goal, search).value();
    const auto length = static_cast<int>(count_moves(back, solver.metric()));
    if (length < reached) continue;
    if (length > reached) stall_count = 0;
    reached = std::min(distance, length);
    board = apply_moves(end, get_move_prefix(back, length - reached, solver.metric()));
  }
  return board;
}

}  // namespace

void sample_by_shuffle(const Grid& goal, const SampleRequest& request,
                       const ScrambleVisitor& visit) {
  constexpr int kMaxCellsWithRepeats = 24;  // From 5x5 on, a trillion samples have no repeat.
  const Shape shape = goal.shape();
  if (request.count > shape.states()) throw make_too_few_error(shape.states(), shape, request);
  Random random(request.seed);
  BoardHashSet sampled;
  for (std::uint64_t left = request.count; left > 0;) {
    const Grid board = shuffle_board(goal, random);
    if (shape.cells() <= kMaxCellsWithRepeats && !sampled.is_new(board)) continue;
    visit(board, std::nullopt);
    --left;
  }
}

void sample_by_random_walk(const Solver& solver, const Grid& goal, const SampleRequest& request,
                           const ScrambleVisitor& visit, const QueryOptions& search) {
  const int fifteen_puzzle_diameter = solver.metric() == Metric::multi_tile ? 43 : 80;
  constexpr std::uint64_t kBoardsPerRound = 1024;
  const Shape shape = goal.shape();
  const int min_distance = std::max(request.range.least, 0);
  const int max_distance =
      std::min(request.range.most, shape == Shape{4, 4} ? fifteen_puzzle_diameter : INT32_MAX - 1);
  if (min_distance > max_distance) throw make_too_few_error(0, shape, request);
  QueryOptions limited{
      .node_limit = search.node_limit, .threads = search.threads, .progress = search.progress};
  if (shape.is_always_exact()) {
    limited.node_limit = search.node_limit.value_or(QueryOptions::kDefaultNodeLimit);
  }

  // With one seed, the walks to two distances would otherwise begin alike.
  Random random(request.seed ^ Random(min_distance).next());
  BoardHashSet sampled;
  std::vector<std::uint64_t> seeds;
  std::vector<std::pair<Grid, int>> ends;
  std::uint64_t found = 0;
  std::uint64_t repeats = 0;
  const auto find_board = [&](std::size_t i, const QueryOptions& own) {
    Random own_random(seeds[i]);
    const int distance = min_distance + own_random.below(max_distance - min_distance + 1);
    try {
      ends[i] = {find_board_at_distance(distance, solver, goal, own_random, own), distance};
    } catch (const LimitError& limit) {
      if (!limit.upper_bound()) throw;  // The size exceeds the search limit.
      throw LimitError(
          "found no board at distance " + format_number(distance) +
              " that a search can prove within its node limit",
          "request a smaller distance, or increase " + OptionRef{OptionRef::Name::node_limit},
          limit.lower_bound(), limit.upper_bound());
    }
  };
  const auto deliver = [&](std::size_t i) {
    if (sampled.is_new(ends[i].first)) {
      visit(ends[i].first, ends[i].second);
      ++found;
      repeats = 0;
    } else if (++repeats > 1000 + 30 * found) {
      throw make_too_few_error(found, shape, request, false);
    }
  };
  while (found < request.count) {
    seeds.resize(std::min(kBoardsPerRound, request.count - found));
    std::ranges::generate(seeds, [&] { return random.next(); });
    ends.resize(seeds.size());
    solver.for_each(seeds.size(), find_board, deliver, limited);
  }
}

}  // namespace tilebase
