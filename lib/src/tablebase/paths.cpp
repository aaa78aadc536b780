// Optimal paths, by greedy descent in the tablebase.
#include <algorithm>
#include <array>
#include <tilebase/error.hpp>
#include <tilebase/solve.hpp>
#include <utility>
#include <vector>

#include "domain/limits.hpp"
#include "domain/packed_board.hpp"
#include "platform/simd_target.hpp"
#include "storage/corrupt_table.hpp"
#include "tablebase/encoding.hpp"

namespace tilebase {
namespace {

/// Calls visit(slide, next) for each optimal move from `board`, which is at `distance`.
template <typename Visit>
void for_each_descent(const Database& db, Board board, Board goal, int distance, MoveOrder order,
                      const Visit& visit) {
  bool found = false;
  for_each_slide(board, order.moves(), db.metric(), [&](Slide slide, Board next) {
    if (db.distance(next, goal) != distance - 1) return;
    found = true;
    visit(slide, next);
  });
  if (!found) throw_corrupt_table();
}

/// Sets `moves` to the first optimal path in the multi-tile metric, in which the axes alternate.
void descend_multi_tile(const Database& db, Board board, Board goal, int distance, MoveOrder order,
                        Moves& moves) {
  moves.clear();
  while (distance-- > 0) {
    std::optional<Slide> best;
    for_each_slide(board, order.moves(), Metric::multi_tile, [&](Slide slide, Board next) {
      if (best || (!moves.empty() && is_vertical(slide.direction) == is_vertical(moves.back())) ||
          db.distance(next, goal) != distance) {
        return;
      }
      best = slide;
      board = next;
    });
    if (!best) throw_corrupt_table();
    moves.insert(moves.end(), best->length, best->direction);
  }
}

/// Descends many queries together. In each round every query tries one move, and one batch probe
/// tells which moves were optimal. Nothing branches on that unpredictable outcome.
class BatchedDescent {
 public:
  static constexpr std::size_t kCount = 256;

  BatchedDescent(Shape shape, MoveOrder order) {
    for (int cell = 0; cell < shape.cells(); ++cell) {
      for (unsigned turn = 0; turn < 4; ++turn) {
        const Move move = order.moves()[turn];
        const int target = get_neighbor_index(shape, cell, move);
        if (target < 0) continue;
        legal_moves_[cell] |= 1U << turn;
        const auto back = std::ranges::find(order.moves(), opposite(move)) - order.moves().begin();
        steps_[cell][turn] = {move, static_cast<std::uint8_t>(target),
                              static_cast<std::uint8_t>(1U << back)};
      }
    }
  }

  void walk(const Database& db, std::span<const Board> starts, std::span<const Board> goals) {
    db.distances(starts, goals, std::span(lengths_).first(starts.size()));
    std::size_t active = 0;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      if (lengths_[i] <= 0) continue;
      const auto blank = static_cast<std::uint8_t>(starts[i].blank());
      states_[active] = {PackedBoard::bits(starts[i]), static_cast<std::uint32_t>(i * kMaxLength),
                         blank, legal_moves_[blank], lengths_[i]};
      candidates_[active] = get_candidate(states_[active]);
      goals_[active++] = goals[i];
    }
    while (active > 0) {
      db.distances({candidates_.data(), active}, {goals_.data(), active},
                   {distances_.data(), active});
      active = run_on_simd_target([&] { return advance(active); });
    }
  }

  [[nodiscard]] std::optional<std::span<const Move>> path(std::size_t query) const {
    if (lengths_[query] < 0) return std::nullopt;
    return std::span(&moves_[query * kMaxLength], lengths_[query]);
  }

 private:
  static constexpr std::size_t kMaxLength = kNoSuchDistance + 1;

  struct Step {
    Move move;
    std::uint8_t target;
    std::uint8_t back;  // The bit of the move that would undo this one.
  };
  struct Descent {
    std::uint64_t board;
    std::uint32_t next_move;  // In `moves_`.
    std::uint8_t blank;
    std::uint8_t untried;  // A bit for each index in the move order.
    std::int8_t distance;
  };

  [[nodiscard]] const Step& step(const Descent& state) const {
    return steps_[state.blank][std::countr_zero(unsigned{state.untried})];
  }
  [[nodiscard]] Board get_candidate(const Descent& state) const {
    return PackedBoard::from_bits(slide(state.board, state.blank, step(state).target));
  }

  /// Applies the optimal candidates, drops the finished queries, and selects the next candidates.
  std::size_t advance(std::size_t active) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < active; ++i) {
      Descent state = states_[i];
      const Step candidate_step = step(state);
      const unsigned nearer = distances_[i] + 1 == state.distance ? 1 : 0;
      const auto choose = [mask = std::uint64_t{0} - nearer]<typename T>(T taken, T otherwise) {
        return static_cast<T>(otherwise ^ ((taken ^ otherwise) & mask));
      };
      moves_[state.next_move] = candidate_step.move;
      state.next_move += nearer;
      state.distance = static_cast<std::int8_t>(state.distance - nearer);
      state.board = choose(PackedBoard::bits(candidates_[i]), state.board);
      state.blank = choose(candidate_step.target, state.blank);
      state.untried = choose.operator()<std::uint8_t>(
          legal_moves_[candidate_step.target] & ~candidate_step.back,
          state.untried & (state.untried - 1));
      if (state.untried == 0) throw_corrupt_table();
      states_[kept] = state;
      candidates_[kept] = get_candidate(state);
      goals_[kept] = goals_[i];
      kept += state.distance > 0 ? 1 : 0;
    }
    return kept;
  }

  std::array<std::uint8_t, Shape::kMaxCells> legal_moves_{};
  std::array<std::array<Step, 4>, Shape::kMaxCells> steps_{};
  std::array<Descent, kCount> states_;
  std::array<Board, kCount> candidates_;
  std::array<Board, kCount> goals_;
  std::array<std::int8_t, kCount> distances_;
  std::array<std::int8_t, kCount> lengths_;
  std::array<Move, kCount * kMaxLength> moves_;
};

void enumerate_paths(const Database& db, Board board, Board goal, int distance, MoveOrder order,
                     Moves& moves, const std::function<void(std::span<const Move>)>& visit) {
  if (distance == 0) return visit(moves);
  for_each_descent(db, board, goal, distance, order, [&](Slide slide, Board next) {
    moves.insert(moves.end(), slide.length, slide.direction);
    enumerate_paths(db, next, goal, distance - 1, order, moves, visit);
    moves.resize(moves.size() - slide.length);
  });
}

}  // namespace

void paths(const Database& db, std::span<const Board> starts, std::span<const Board> goals,
           const PathVisitor& visit, MoveOrder order) {
  require_same_length(starts.size(), goals.size(), "goals");
  if (starts.empty()) return;
  for (const Board start : starts) require_same_shape(start.shape(), goals.front().shape());
  require_table_size(goals.front().shape());
  if (db.metric() == Metric::multi_tile) {
    Moves moves;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const std::optional<int> distance = db.distance(starts[i], goals[i]);
      descend_multi_tile(db, starts[i], goals[i], distance.value_or(0), order, moves);
      visit(i, distance ? std::optional<std::span<const Move>>(moves) : std::nullopt);
    }
    return;
  }
  BatchedDescent descent(starts.front().shape(), order);
  for (std::size_t done = 0; done < starts.size(); done += BatchedDescent::kCount) {
    const std::size_t count = std::min(BatchedDescent::kCount, starts.size() - done);
    descent.walk(db, starts.subspan(done, count), goals.subspan(done, count));
    for (std::size_t i = 0; i < count; ++i) visit(done + i, descent.path(i));
  }
}

std::optional<Moves> path(const Database& db, Board start, Board goal, MoveOrder order) {
  std::optional<Moves> result;
  const auto keep = [&](std::size_t /*query*/, std::optional<std::span<const Move>> moves) {
    if (moves) result.emplace(moves->begin(), moves->end());
  };
  paths(db, {&start, 1}, {&goal, 1}, keep, order);
  return result;
}

void all_paths(const Database& db, Board start, Board goal,
               const std::function<void(std::span<const Move>)>& visit, MoveOrder order) {
  Moves moves;
  if (const std::optional<int> distance = db.distance(start, goal)) {
    enumerate_paths(db, start, goal, *distance, order, moves, visit);
  }
}

std::uint64_t count_paths(const Database& db, Board start, Board goal) {
  const std::optional<int> distance = db.distance(start, goal);
  if (!distance) return 0;
  // The boards on optimal paths, one level at a time, each with the number of paths to it.
  using Level = std::vector<std::pair<Board, std::uint64_t>>;
  Level level{{start, 1}};
  Level next;
  for (int left = *distance; left > 0; --left) {
    next.clear();
    for (const auto& reached : level) {
      for_each_descent(db, reached.first, goal, left, {}, [&](Slide /*slide*/, Board board) {
        next.emplace_back(board, reached.second);
      });
    }
    std::ranges::sort(next);
    level.clear();
    for (const auto& [board, path_count] : next) {
      if (level.empty() || level.back().first != board) level.emplace_back(board, 0);
      level.back().second += path_count;
    }
  }
  return level.front().second;
}

std::optional<std::vector<Slide>> hint_slides(const Database& db, Board start, Board goal,
                                              MoveOrder order) {
  const std::optional<int> distance = db.distance(start, goal);
  if (!distance) return std::nullopt;
  std::vector<Slide> slides;
  if (*distance == 0) return slides;
  slides.reserve(kMoves.size());
  for_each_descent(db, start, goal, *distance, order,
                   [&](Slide slide, Board /*next*/) { slides.push_back(slide); });
  return slides;
}

std::optional<Moves> hint(const Database& db, Board start, Board goal, MoveOrder order) {
  return hint_slides(db, start, goal, order).transform(get_directions);
}

void hints(const Database& db, std::span<const Board> starts, std::span<const Board> goals,
           std::span<std::uint8_t> out) {
  require_same_length(starts.size(), goals.size(), "goals");
  require_same_length(starts.size(), out.size(), "out");
  if (starts.empty()) return;
  if (db.metric() == Metric::multi_tile) {
    for (std::size_t i = 0; i < starts.size(); ++i) {
      out[i] = 0;
      for (const Move move : hint(db, starts[i], goals[i]).value_or(Moves{})) {
        out[i] |= 1 << std::to_underlying(move);
      }
    }
    return;
  }
  constexpr std::size_t kPart = 512;
  require_table_size(starts.front().shape());
  const StepTargets targets = get_step_targets(starts.front().shape());
  std::array<std::array<Board, kPart>, 4> after;
  std::array<std::int8_t, kPart> distances;
  std::array<std::int8_t, kPart> next;
  for (std::size_t done = 0; done < starts.size(); done += kPart) {
    const std::size_t count = std::min(kPart, starts.size() - done);
    const std::span<const Board> some_goals = goals.subspan(done, count);
    db.distances(starts.subspan(done, count), some_goals, {distances.data(), count});
    for (std::size_t i = 0; i < count; ++i) {
      const std::uint64_t bits = PackedBoard::bits(starts[done + i]);
      const int blank = nibbles::find_zero(bits);
      for (std::size_t move = 0; move < 4; ++move) {
        after[move][i] = PackedBoard::from_bits(slide(bits, blank, targets[blank][move]));
      }
    }
    std::array<std::uint8_t, kPart> nearer{};
    for (std::size_t move = 0; move < 4; ++move) {
      db.distances({after[move].data(), count}, some_goals, {next.data(), count});
      for (std::size_t i = 0; i < count; ++i) nearer[i] |= next[i] < distances[i] ? 1 << move : 0;
    }
    std::copy_n(nearer.begin(), count, &out[done]);
  }
}

}  // namespace tilebase
