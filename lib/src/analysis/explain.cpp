#include <algorithm>
#include <tilebase/goal.hpp>
#include <tilebase/solve.hpp>
#include <tuple>
#include <utility>

#include "domain/cell.hpp"
#include "domain/tiles.hpp"
#include "solver/solver_impl.hpp"

namespace tilebase {
namespace {

/// Larger boards would make the explanation unreadable.
bool is_printable_size(const Grid& board) { return board.shape().cells() <= 25; }

/// Counts with a Fenwick tree of the goal's cells that have been passed.
std::uint64_t count_inversions(const Grid& start, const Grid& goal) {
  const Tiles tiles(start);
  const Tiles goal_cells = Tiles(goal).inverse();
  const int cells = start.shape().cells();
  std::vector<int> passed(cells + 1);
  std::uint64_t count = 0;
  for (const int tile : tiles.all()) {
    if (tile == 0) continue;
    const int from_end = cells - goal_cells.all()[tile];
    for (int node = from_end; node > 0; node &= node - 1) count += passed[node];
    for (int node = from_end; node <= cells; node += node & -node) ++passed[node];
  }
  return count;
}

std::string describe_parity(const Grid& start, const Grid& goal) {
  const Shape shape = start.shape();
  const std::string text = "Read row by row, it has " +
                           format_count(count_inversions(start, goal), "pair") +
                           " of tiles in the opposite order to the goal's";
  const int rows = std::abs(get_cell(shape, start.blank()).row - get_cell(shape, goal.blank()).row);
  const bool blank_counts = shape.cols() % 2 == 0;
  const std::string number = blank_counts ? "the sum of the two" : "that number";
  return text +
         (blank_counts ? ", and its blank is " + format_count(rows, "row") + " from its goal row"
                       : "") +
         (solvable(start, goal)
              ? ". A board can reach the goal exactly when " + number + " is even."
              : ". Every move changes " + number + " by an even amount, so it never reaches 0.");
}

std::string describe_distance(const Database* db, const Grid& start, const Grid& goal) {
  if (db == nullptr) return "";
  return " in " + format_count(db->distance(start.board(), goal.board()).value_or(0), "move");
}

Grid swap_cells(const Grid& start, int one, int other) {
  Tiles tiles(start);
  std::swap(tiles.all()[one], tiles.all()[other]);
  return tiles.grid();
}

/// Any swap of two tiles fixes the parity. The likely typo is the swap that minimizes the distance:
/// by the tablebase, or else by Manhattan distance among adjacent swaps and swaps into a goal cell.
std::string describe_best_swap(const Database* db, const Grid& start, const Grid& goal) {
  const Shape shape = start.shape();
  const Tiles goal_cells = Tiles(goal).inverse();
  const auto get_cost = [&](int tile, int cell) {
    return get_cell_distance(get_cell(shape, cell), get_cell(shape, goal_cells.all()[tile]));
  };
  std::optional<std::tuple<int, int, int>> best;
  const auto consider_swap = [&](int one, int other) {
    if (one == other || other >= shape.cells() || start[one] == 0 || start[other] == 0) return;
    const int left =
        db != nullptr
            ? db->distance(swap_cells(start, one, other).board(), goal.board()).value_or(0)
            : get_cost(start[one], other) + get_cost(start[other], one) -
                  get_cost(start[one], one) - get_cost(start[other], other);
    const std::tuple swap(left, std::min(one, other), std::max(one, other));
    best = std::min(swap, best.value_or(swap));
  };
  for (int one = 0; one < shape.cells(); ++one) {
    consider_swap(one, goal_cells.all()[start[one]]);
    const int last = db != nullptr ? shape.cells() - 1 : one + 1;
    for (int other = one + 1; other <= last; ++other) consider_swap(one, other);
  }
  const auto [left, one, other] = best.value();
  return "With tiles " + std::to_string(start[one]) + " and " + std::to_string(start[other]) +
         " swapped, it reaches the goal" +
         describe_distance(db, swap_cells(start, one, other), goal);
}

MessageTemplate describe_reachable_goals(const Database* db, const Grid& start) {
  MessageTemplate text;
  for (std::size_t name = 0; name < Goal::kNames.size(); ++name) {
    const Grid goal = Goal(static_cast<Goal::Name>(name)).grid(start.shape());
    if (!solvable(start, goal)) continue;
    text += (text.empty() ? "It does reach " : ", and ") +
            OptionRef{OptionRef::Name::goal, std::string(Goal::kNames[name])} +
            (is_printable_size(goal) ? " (" + goal.to_string() + ')' : "") +
            describe_distance(db, start, goal);
  }
  return text;
}

/// States move counts if `db` is not null.
MessageTemplate explain(const Database* db, const Grid& start, const Grid& goal) {
  if (solvable(start, goal)) return describe_parity(start, goal);
  const MessageTemplate named = describe_reachable_goals(db, start);
  return (is_printable_size(start) ? start.to_string() + " cannot reach " + goal.to_string()
                                   : "This board cannot reach its goal") +
         ". " + describe_parity(start, goal) + ' ' +
         (named.empty() ? describe_best_swap(db, start, goal) : named) + ".";
}

}  // namespace

std::string explain_unreachable(const Database& db, Board start, Board goal,
                                OptionFormatter formatter) {
  return solvable(start, goal) ? "" : explain(&db, start, goal).format(formatter);
}

std::string Solver::explain_unreachable(const Grid& start, const Grid& goal,
                                        OptionFormatter formatter) const {
  return solvable(start, goal) ? "" : explain_parity(start, goal, formatter);
}

std::string Solver::explain_parity(const Grid& start, const Grid& goal,
                                   OptionFormatter formatter) const {
  return explain(impl_->databases.find_tablebase(start.shape()), start, goal).format(formatter);
}

}  // namespace tilebase
