#include <bit>
#include <cmath>
#include <tilebase/error.hpp>
#include <tilebase/heuristic.hpp>
#include <tilebase/survey.hpp>
#include <tuple>
#include <utility>

#include "domain/limits.hpp"
#include "domain/metric.hpp"
#include "domain/packed_board.hpp"
#include "heuristic/factory.hpp"
#include "search/ranked_state_map.hpp"

namespace tilebase {
namespace {

class ReportBuilder {
 public:
  explicit ReportBuilder(Shape shape) { report_.left_out = shape.states(); }

  void add_state(const Estimate& estimate) {
    ++report_.states;
    --report_.left_out;
    total_ += estimate.value;
    const double excess = estimate.value - estimate.distance;
    report_.exact += std::abs(excess) <= kTolerance ? 1 : 0;
    if (excess <= kTolerance) return;
    ++report_.overestimates;
    // Ties go to the lower rank, so that the order of the values does not matter.
    const auto by_excess = [](const Estimate& e) {
      return std::pair(e.distance - e.value, e.distance);
    };
    const auto by_distance = [](const Estimate& e) { return std::pair(e.distance, -e.value); };
    keep_min(report_.worst, estimate, by_excess);
    keep_min(report_.nearest, estimate, by_distance);
  }

  /// Once for each pair of neighbors: at most one of its two moves can be inconsistent.
  void add_move(Inconsistency move) {
    if (std::abs(move.from_value - move.to_value) <= 1 + kTolerance) return;
    ++report_.inconsistent;
    if (move.from_value < move.to_value) {
      move = {move.to, move.from, move.to_value, move.from_value};
    }
    const auto key = [](const Inconsistency& each) {
      return std::tuple(each.to_value - each.from_value, each.to_value, each.from, each.to);
    };
    if (!report_.steepest || key(move) < key(*report_.steepest)) report_.steepest = move;
  }

  [[nodiscard]] AuditReport report() const {
    AuditReport report = report_;
    if (report.states > 0) report.mean = static_cast<double>(total_ / report.states);
    return report;
  }

 private:
  static constexpr double kTolerance = 1e-9;

  template <typename Key>
  static void keep_min(std::optional<Estimate>& current, const Estimate& estimate, const Key& key) {
    if (!current || key(estimate) < key(*current) ||
        (key(estimate) == key(*current) &&
         cantor_rank(estimate.board) < cantor_rank(current->board))) {
      current = estimate;
    }
  }

  AuditReport report_;
  long double total_ = 0;
};

/// A double whose zero bits mean "none". Their complement is a NaN, which is never stored.
struct StoredValue {
  std::uint64_t complement;

  [[nodiscard]] bool present() const { return complement != 0; }
  [[nodiscard]] double get() const { return std::bit_cast<double>(~complement); }
  void set(double value) { complement = ~std::bit_cast<std::uint64_t>(value); }
};

/// Calls add(builder, board, distance) for every board.
AuditReport audit_all_boards(const Database& db, Board goal, const Progress& progress,
                             const auto& add) {
  ReportBuilder builder(goal.shape());
  for_each_board(db, goal,
                 [&](std::span<const Board> boards, std::span<const std::int8_t> distances) {
                   for (std::size_t i = 0; i < boards.size(); ++i) {
                     add(builder, boards[i], distances[i]);
                   }
                   if (progress) {
                     progress(static_cast<double>(builder.report().states) /
                              static_cast<double>(goal.shape().states()));
                   }
                 });
  return builder.report();
}

/// Adds a board, and the moves down and right, whose values come from get_value_after(move, from).
void add_with_moves(ReportBuilder& builder, const Estimate& own, const auto& get_value_after) {
  builder.add_state(own);
  const std::uint64_t bits = PackedBoard::bits(own.board);
  const int blank = nibbles::find_zero(bits);
  for (const Move move : {Move::down, Move::right}) {
    const int from = get_neighbor_index(own.board.shape(), blank, move);
    if (from < 0) continue;
    builder.add_move({own.board, PackedBoard::from_bits(slide(bits, blank, from)), own.value,
                      static_cast<double>(get_value_after(move, from))});
  }
}

}  // namespace

struct TILEBASE_HIDDEN Audit::Impl {
  Database db;
  Board goal;
  ReportBuilder builder;
  RankedStateMap<StoredValue> values;
  int cells = goal.shape().cells();

  StoredValue& get_stored_value(Board board) {
    const int blank = board.blank();
    return values[get_state_index(rank_tiles(PackedBoard::cells(board), blank, cells), blank,
                                  cells)];
  }
};

Audit::Audit(const Database& db, Board goal)
    : impl_(new Impl{db, goal, ReportBuilder(goal.shape()), {}}) {
  require_single_tile(db.metric(), "audit");
}

Audit::~Audit() = default;

void Audit::add(Board board, double value) {
  const std::optional<int> distance = impl_->db.distance(board, impl_->goal);
  if (!distance) {
    throw InputError(board.to_string() + " cannot reach the goal " + impl_->goal.to_string());
  }
  if (!std::isfinite(value)) {
    throw InputError("the value for " + board.to_string() + " is not a finite number");
  }
  StoredValue& stored = impl_->get_stored_value(board);
  if (stored.present()) {
    throw InputError(board.to_string() + " is repeated; expected one value for each board");
  }
  stored.set(value);
  impl_->builder.add_state({board, value, *distance});
  for_each_slide(board, kMoves, Metric::single_tile, [&](Slide /*slide*/, Board next) {
    const StoredValue other = impl_->get_stored_value(next);
    if (other.present()) impl_->builder.add_move({board, next, value, other.get()});
  });
}

AuditReport Audit::report() const { return impl_->builder.report(); }

AuditReport audit(const Database& db, Board goal, const std::function<double(Board)>& heuristic) {
  Audit values(db, goal);
  for_each_board(db, goal,
                 [&](std::span<const Board> boards, std::span<const std::int8_t> /*distances*/) {
                   for (const Board board : boards) values.add(board, heuristic(board));
                 });
  return values.report();
}

// A neighbor's value is recomputed, because storing all values for 12 cells would take 2 GB.
AuditReport audit(const Database& db, Board goal, const Heuristic& heuristic,
                  const Progress& progress) {
  require_table_size(goal.shape());
  require_single_tile(db.metric(), "audit");
  if (!TileCostTable::supports(heuristic.kind)) {
    HeuristicFactory factory;
    return audit_all_boards(
        db, goal, progress, [&](ReportBuilder& builder, Board board, int distance) {
          const Problem problem = Problem::make(board, goal);
          const GridState state(problem);
          factory.visit(heuristic, problem, [&](auto function) {
            const int value = function.get_value();
            add_with_moves(builder, {board, static_cast<double>(value), distance},
                           [&](Move move, int /*from*/) {
                             return value +
                                    function.get_delta(state, state.get_tile_move(move)).change;
                           });
          });
        });
  }
  const TileCostTable costs(heuristic, goal);
  return audit_all_boards(
      db, goal, progress, [&](ReportBuilder& builder, Board board, int distance) {
        const Nibbles cells = PackedBoard::cells(board);
        const int sum = costs.get_sum(cells);
        add_with_moves(
            builder, {board, static_cast<double>(costs.apply_weight(sum)), distance},
            [&](Move /*move*/, int from) {
              return costs.apply_weight(sum + costs.get_change(nibbles::at(cells, from), from,
                                                               nibbles::find_zero(cells)));
            });
      });
}

}  // namespace tilebase
