// The inverse index of the table for one goal: from entries to boards.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <tilebase/database.hpp>
#include <tilebase/survey.hpp>
#include <vector>

#include "tablebase/block_cache.hpp"
#include "tablebase/encoding.hpp"
#include "tablebase/geometry.hpp"

namespace tilebase {

/// Which columns of an entry lie in a range of distances.
struct EntryFilter {
  std::array<std::uint8_t, 256> columns{};  ///< a bit for each
  std::array<std::uint8_t, 256> counts{};
};

/// The boards that can reach a goal, in the order of its table. That needs no database.
class TableOrder {
 public:
  explicit TableOrder(Board goal, Metric metric = Metric::single_tile);

  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  /// Blocks are counted within this table.
  [[nodiscard]] std::size_t blocks() const { return geometry_.get_first_block(1, 0); }
  [[nodiscard]] std::uint32_t block_size() const { return block_size_; }
  [[nodiscard]] int get_row(std::size_t block) const {
    return static_cast<int>(block / blocks_per_row_);
  }
  /// Where the goal's blank lies in the table.
  [[nodiscard]] Cell goal() const { return goal_; }

  /// The tiles that an entry stands for, in the table's row-major order.
  [[nodiscard]] Nibbles tiles(std::size_t block, std::size_t entry) const;
  [[nodiscard]] Board board(Nibbles tiles, Cell blank) const;

 private:
  Geometry geometry_;
  std::uint32_t block_size_ = geometry_.block_size();
  std::size_t blocks_per_row_ = geometry_.blocks_per_row();
  Cell goal_;
  Nibbles goal_tiles_ = 0;
  Nibbles user_cells_ = 0;  // For each cell of the table, the user's.
};

class GoalTable : public TableOrder {
 public:
  /// `db` must outlive this.
  GoalTable(const Database& db, Board goal) : GoalTable(get_block_cache(db, goal.shape()), goal) {}

  [[nodiscard]] std::span<const std::uint8_t> entries(std::size_t block) const {
    return {tables_.block(first_block_ + block), block_size()};
  }
  [[nodiscard]] std::int8_t distance(Cell blank, std::uint8_t entry) const {
    return decoder_[get_reading(goal(), blank)][entry];
  }
  /// By row.
  [[nodiscard]] std::vector<EntryFilter> filters(DistanceRange range) const;

 private:
  /// Throws for another size, which may have no geometry.
  static const BlockCache& get_block_cache(const Database& db, Shape shape);
  GoalTable(const BlockCache& tables, Board target);

  const BlockCache& tables_;
  const Decoder& decoder_;
  std::size_t first_block_;
};

}  // namespace tilebase
