#include "tablebase/goal_table.hpp"

#include "domain/packed_board.hpp"
#include "tablebase/database_impl.hpp"

namespace tilebase {

TableOrder::TableOrder(Board goal, Metric metric)
    : geometry_(goal.shape(), metric), goal_(geometry_.map_cell(goal.blank(), goal.blank())) {
  for (int cell = 0; cell < geometry_.cells(); ++cell) {
    const int stored = geometry_.number(geometry_.map_cell(goal.blank(), cell));
    goal_tiles_ |= nibbles::put(goal[cell], stored);
    user_cells_ |= nibbles::put(cell, stored);
  }
  goal_tiles_ = nibbles::erase(goal_tiles_, geometry_.number(goal_));
}

Nibbles TableOrder::tiles(std::size_t block, std::size_t entry) const {
  const std::size_t half_rank = block % blocks_per_row_ * block_size_ + entry;
  const Nibbles order = cantor::unrank_half(half_rank, geometry_.tiles(),
                                            geometry_.get_order_parity(goal_, get_row(block)));
  Nibbles tiles = 0;
  for (int index = geometry_.tiles() - 1; index >= 0; --index) {
    tiles = tiles << 4 | nibbles::at(goal_tiles_, nibbles::at(order, index));
  }
  return tiles;
}

Board TableOrder::board(Nibbles tiles, Cell blank) const {
  Nibbles cells = 0;
  Nibbles stored = nibbles::insert_zero(tiles, geometry_.number(blank));
  Nibbles indexes = user_cells_;
  for (int cell = 0; cell < geometry_.cells(); ++cell, stored >>= 4, indexes >>= 4) {
    cells |= nibbles::put(nibbles::at(stored, 0), nibbles::at(indexes, 0));
  }
  return PackedBoard::pack(geometry_.shape(), cells);
}

const BlockCache& GoalTable::get_block_cache(const Database& db, Shape shape) {
  return db.impl_->get_block_cache_for(shape);
}

GoalTable::GoalTable(const BlockCache& tables, Board target)
    : TableOrder(target, tables.geometry().metric()),
      tables_(tables),
      decoder_(get_decoder(geometry())),
      first_block_(geometry().get_first_block(geometry().get_table(goal()), 0)) {}

std::vector<EntryFilter> GoalTable::filters(DistanceRange range) const {
  std::vector<EntryFilter> filters(geometry().rows());
  for (int row = 0; row < geometry().rows(); ++row) {
    for (int col = 0; col < geometry().width(); ++col) {
      const auto& distances = decoder_[get_reading(goal(), {row, col})];
      for (std::size_t entry = 0; entry < distances.size(); ++entry) {
        const bool inside = distances[entry] >= range.least && distances[entry] <= range.most;
        filters[row].columns[entry] |= inside ? 1 << col : 0;
        filters[row].counts[entry] += inside ? 1 : 0;
      }
    }
  }
  return filters;
}

}  // namespace tilebase
