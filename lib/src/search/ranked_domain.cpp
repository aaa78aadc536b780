#include "search/ranked_domain.hpp"

#include <utility>

#include "domain/walk.hpp"

namespace tilebase {

void RankedDomain::reset(Board start, Board goal, const Heuristic* heuristic) {
  // A* expands no node much deeper than the weight times the distance, which is under 9,000.
  constexpr int kMaxFirstLabel = ClosedEntry::kLabelCount / 4;
  constexpr std::size_t kMaxRetainedStates = 1 << 18;
  if (cell_count_ == 0 || start.shape() != shape_) set_shape(start.shape());
  if (max_label_ >= kMaxFirstLabel || closed_list_.get_capacity() > kMaxRetainedStates) {
    closed_list_.clear();
    max_label_ = 0;
  }
  first_label_ = max_label_ + 1;
  max_label_ = first_label_ + kBackward;
  roots_ = {make_root(start), make_root(goal)};
  if (heuristic != nullptr) {
    costs_ = TileCostTable(*heuristic, goal);
    roots_[kForward].heuristic_sum = costs_.get_sum(roots_[kForward].cells);
  } else {
    for (const Direction direction : {kForward, kBackward}) {
      mark_visited(roots_[direction], direction);
    }
  }
}

Moves RankedDomain::get_path(Node node, Direction direction) {
  Moves moves_back;
  while (node.rank != roots_[direction].rank || node.get_blank() != roots_[direction].get_blank()) {
    moves_back.push_back(opposite(get_entry(node).get_move()));
    node = get_child(node, get_transition(node.get_blank(), moves_back.back()));
  }
  return invert_path(std::move(moves_back));
}

RankedDomain::Node RankedDomain::make_root(Board board) const {
  const Nibbles cells = PackedBoard::cells(board);
  const std::uint32_t rank = rank_tiles(cells, board.blank(), cell_count_);
  return {.cells = cells,
          .digits = get_rank_digits(rank),
          .rank = rank,
          .blank_and_move = static_cast<std::uint8_t>(8 * board.blank() + kNoMove)};
}

RankedDomain::Transition RankedDomain::get_transition(int cell, Move move) const {
  const auto blank_and_move = static_cast<std::uint8_t>(8 * get_neighbor_index(shape_, cell, move) +
                                                        std::to_underlying(move));
  const int tiles_after = cell_count_ - 1 - cell;
  if (move == Move::down) {
    return {blank_and_move, static_cast<std::uint8_t>(tiles_after - shape_.cols()), 1};
  }
  if (move == Move::up) {
    return {blank_and_move, static_cast<std::uint8_t>(tiles_after + shape_.cols() - 2), -1};
  }
  return {.blank_and_move = blank_and_move};
}

void RankedDomain::set_shape(Shape shape) {
  shape_ = shape;
  cell_count_ = shape.cells();
  swap_count_ = shape.cols() - 1;
  successors_ = {};
  for (int cell = 0; cell < cell_count_; ++cell) {
    for (int last = 0; last <= kNoMove; ++last) {
      Successors& successors = successors_[8 * cell + last];
      for (const Move move : kMoves) {
        if (get_neighbor_index(shape, cell, move) >= 0 &&
            static_cast<int>(opposite(move)) != last) {
          successors.transitions[successors.count++] = get_transition(cell, move);
        }
      }
    }
  }
}

}  // namespace tilebase
