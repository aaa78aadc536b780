#include "search/reduction.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

#include "domain/walk.hpp"

namespace tilebase {
namespace {

bool is_toward(Cell from, Move move, Cell to) {
  return get_cell_distance(get_adjacent_cell(from, move), to) < get_cell_distance(from, to);
}

/// The move with the minimum `cost` among those that `allowed` accepts.
std::optional<Move> find_cheapest_move(const auto& allowed, const auto& cost) {
  std::optional<Move> best;
  for (const Move move : kMoves) {
    if (allowed(move) && (!best || cost(move) < cost(*best))) best = move;
  }
  return best;
}

}  // namespace

Cell ReductionSolver::Frame::at(int row, int col) const {
  const Cell below = get_adjacent_cell({}, down);
  const Cell along = get_adjacent_cell({}, right);
  return {corner.row + row * below.row + col * along.row,
          corner.col + row * below.col + col * along.col};
}

ReductionSolver::ReductionSolver(const Problem& start)
    : shape_(start.shape),
      blank_goal_(get_cell(shape_, start.blank_goal)),
      first_(blank_goal_),
      last_(blank_goal_),
      cells_(shape_.cells()),
      is_locked_(shape_.cells()) {
  for (int cell = 0; const int goal_cell : start.goal_cells) {
    const Cell here = cells_[goal_cell] = get_cell(shape_, cell);
    goal_cells_.push_back(get_cell(shape_, goal_cell));
    if (goal_cell == cell++) continue;
    first_ = {std::min(first_.row, here.row), std::min(first_.col, here.col)};
    last_ = {std::max(last_.row, here.row), std::max(last_.col, here.col)};
  }
  blank_ = cells_[start.blank_goal];
  first_ = {std::max(first_.row - 1, 0), std::max(first_.col - 1, 0)};
  last_ = {std::min(last_.row + 1, shape_.rows() - 1), std::min(last_.col + 1, shape_.cols() - 1)};
}

Problem ReductionSolver::get_remainder() const {
  const Shape shape(last_.row - first_.row + 1, last_.col - first_.col + 1);
  Problem rest{shape, {}, get_cell_index(shape, blank_goal_ - first_)};
  for (int row = first_.row; row <= last_.row; ++row) {
    for (int col = first_.col; col <= last_.col; ++col) {
      rest.goal_cells.push_back(get_cell_index(shape, goal_cells_[get_index({row, col})] - first_));
    }
  }
  return rest;
}

bool ReductionSolver::is_solved() const {
  for (int row = first_.row; row <= last_.row; ++row) {
    for (int col = first_.col; col <= last_.col; ++col) {
      if (goal_cells_[get_index({row, col})] != Cell{row, col}) return false;
    }
  }
  return true;
}

void ReductionSolver::apply_move(Move move) {
  const Cell from = get_adjacent_cell(blank_, move);
  std::swap(goal_cells_[get_index(from)], goal_cells_[get_index(blank_)]);
  cells_[get_index(goal_cells_[get_index(blank_)])] = blank_;
  blank_ = from;
  append(moves_, move);
}

bool ReductionSolver::is_free(Cell cell) const {
  return cell.row >= first_.row && cell.row <= last_.row && cell.col >= first_.col &&
         cell.col <= last_.col && is_locked_[get_index(cell)] == 0;
}

ReductionSolver::Frame ReductionSolver::choose_frame() const {
  const Cell size = last_ - first_;
  const Cell before = blank_goal_ - first_;
  if (size.row >= size.col) {
    const bool top = 2 * before.row >= size.row;
    return {{top ? first_.row : last_.row, first_.col},
            top ? Move::down : Move::up,
            Move::right,
            size.col + 1};
  }
  const bool left = 2 * before.col >= size.col;
  return {{first_.row, left ? first_.col : last_.col},
          left ? Move::right : Move::left,
          Move::down,
          size.row + 1};
}

void ReductionSolver::fill_line() {
  while (last_ - first_ != Cell{1, 1}) {
    if (fill_top_row(choose_frame())) return;
  }
  // The twelve states of a 2x2 form one cycle.
  while (!is_solved()) {
    for (const Move move : {Move::right, Move::down, Move::left, Move::up}) {
      if (is_free(get_adjacent_cell(blank_, move)) && !is_solved()) apply_move(move);
    }
  }
}

bool ReductionSolver::fill_top_row(const Frame& frame) {
  bool was_full = true;
  for (int col = 0; col < frame.width; ++col) {
    const Cell goal_cell = frame.at(0, col);
    if (goal_cells_[get_index(goal_cell)] != goal_cell) {
      was_full = false;
      col + 1 < frame.width ? route_tile(goal_cell, goal_cell) : fill_corner(frame);
    }
    is_locked_[get_index(goal_cell)] = 1;
  }
  Cell& edge = frame.down == Move::down || frame.down == Move::right ? first_ : last_;
  edge = get_adjacent_cell(edge, frame.down);
  return !was_full;
}

/// The blank cannot get above the last tile of a row, so a fixed sequence displaces its neighbor.
void ReductionSolver::fill_corner(const Frame& frame) {
  const Cell corner = frame.at(0, frame.width - 1);
  if (blank_ == corner) apply_move(frame.down);
  if (goal_cells_[get_index(corner)] == corner) return;
  const Cell below = frame.at(1, frame.width - 1);
  route_tile(corner, below);
  is_locked_[get_index(below)] = 1;
  route_blank(frame.at(1, frame.width - 2));
  is_locked_[get_index(below)] = 0;
  const std::array turned{frame.down, opposite(frame.right), frame.right, opposite(frame.down)};
  for (const char letter : std::string_view("DRUULDRDLUURD")) {
    apply_move(turned[std::string_view("DLRU").find(letter)]);
  }
}

/// A step costs five moves in the same direction and three after a turn, so the tile zigzags.
void ReductionSolver::route_tile(Cell goal_cell, Cell to) {
  for (Cell tile = cells_[get_index(goal_cell)]; tile != to; tile = cells_[get_index(goal_cell)]) {
    is_locked_[get_index(tile)] = 1;
    const Cell gap = to - tile;
    const auto cost = [&](Move move) {
      const bool straight_on = get_adjacent_cell(tile, opposite(move)) == blank_;
      const int left = std::abs(get_adjacent_cell({}, move).row != 0 ? gap.row : gap.col);
      return (get_cell_distance(blank_, get_adjacent_cell(tile, move)) + (straight_on ? 2 : 0)) *
                 Shape::kMaxSide -
             left;
    };
    const Move step =
        find_cheapest_move(
            [&](Move move) {
              return is_toward(tile, move, to) && is_free(get_adjacent_cell(tile, move));
            },
            cost)
            .value();
    route_blank(get_adjacent_cell(tile, step));
    is_locked_[get_index(tile)] = 0;
    apply_move(opposite(step));
  }
}

/// Of two shortest routes, prefers the one that also moves a tile toward its goal cell.
void ReductionSolver::route_blank(Cell to) {
  const auto get_tile_penalty = [&](Move move) {
    const Cell displacement = goal_cells_[get_index(get_adjacent_cell(blank_, move))] - blank_;
    const Cell step = get_adjacent_cell({}, move);
    return displacement.row * step.row + displacement.col * step.col;
  };
  while (blank_ != to) {
    const std::optional<Move> step = find_cheapest_move(
        [&](Move move) {
          return is_toward(blank_, move, to) && is_free(get_adjacent_cell(blank_, move));
        },
        get_tile_penalty);
    step ? apply_move(*step) : route_blank_by_bfs(to);
  }
}

/// Breadth first, from `to` back to the blank.
void ReductionSolver::route_blank_by_bfs(Cell to) {
  queue_.assign({{to, 0}});
  is_locked_[get_index(to)] = 1;
  std::size_t next = 0;
  for (; queue_.at(next).first != blank_; ++next) {
    for (const Move move : kMoves) {
      const Cell cell = get_adjacent_cell(queue_[next].first, move);
      if (!is_free(cell)) continue;
      is_locked_[get_index(cell)] = 1;
      queue_.emplace_back(cell, next);
    }
  }
  for (const auto& [cell, from] : queue_) is_locked_[get_index(cell)] = 0;
  while (next != 0) {
    next = queue_[next].second;
    apply_move(kMoves[std::ranges::find(kSteps, queue_[next].first - blank_) - kSteps.begin()]);
  }
}

}  // namespace tilebase
