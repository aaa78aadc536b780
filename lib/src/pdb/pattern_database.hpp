// A pattern database (PDB): for each abstract state, the minimum number of moves of pattern tiles
// that brings them to their goal cells.
//
// Every such move changes that value by exactly 1, and the placement determines its parity. So only
// bit 1 of the value is stored: given a neighbor's value, it tells an increase from a decrease.
#pragma once

#include <bit>
#include <functional>
#include <memory>
#include <optional>

#include "pdb/index.hpp"
#include "pdb/order.hpp"
#include "platform/page_array.hpp"

namespace tilebase {

/// The goal of a PDB: the pattern tiles occupy `goal_cells` in ascending order.
struct Pattern {
  CellSet goal_cells = 0;
  CellSet region = 0;  ///< of the blank

  friend bool operator==(const Pattern&, const Pattern&) = default;
};

struct PatternState {
  CellSet cells = 0;
  order::Order order = 0;

  /// Abstracts a board to the tiles whose goal cells are `pattern`. `goal_cells` is indexed by
  /// cell.
  [[nodiscard]] static PatternState make(CellSet pattern, std::span<const std::uint8_t> goal_cells);

  /// The state after the tile in the cell `from` has moved to the cell `to`.
  [[nodiscard]] PatternState move_tile(int from, int to, int padding) const {
    const CellSet after = cells ^ get_cell_bit(from) ^ get_cell_bit(to);
    return {after,
            order::move_tile(order, std::popcount(cells & (get_cell_bit(from) - 1)) + padding,
                             std::popcount(after & (get_cell_bit(to) - 1)) + padding)};
  }
};

class PatternDatabase {
 public:
  /// Zero-filled, with at least `min_capacity` writable bytes.
  PatternDatabase(const PatternIndex& index, Pattern pattern, std::size_t min_capacity = 0);

  [[nodiscard]] const PatternIndex& index() const { return index_; }
  [[nodiscard]] Pattern pattern() const { return pattern_; }
  [[nodiscard]] std::uint32_t goal() const { return goal_; }
  [[nodiscard]] std::uint8_t* bits() const { return bits_.data(); }
  [[nodiscard]] std::size_t size() const { return index_.ranks() * index_.row_bytes(); }

  /// Takes the bits from a set of ranks for each placement, `stride` bytes apart and readable in
  /// whole words.
  void fill_from_sets(const std::uint8_t* sets, std::size_t stride);

  /// Whether a state with `bit` has a smaller value than its neighbor with `value`.
  static constexpr unsigned is_decrease(unsigned bit, unsigned value) {
    return ~(bit ^ (value - 1) >> 1) & 1;
  }

  [[nodiscard]] const std::uint8_t* get_byte(std::uint32_t placement, order::Order order) const {
    return &bits_[order::rank(order) * index_.row_bytes() + placement / 8];
  }
  [[nodiscard]] unsigned get_bit(std::uint32_t placement, order::Order order) const {
    return *get_byte(placement, order) >> (placement % 8) & 1;
  }

  /// The value of a state, given that of one of its neighbors.
  [[nodiscard]] int get_neighbor_value(std::uint32_t placement, order::Order order,
                                       int neighbor) const {
    return neighbor + 1 - 2 * static_cast<int>(is_decrease(get_bit(placement, order), neighbor));
  }

 private:
  const PatternIndex& index_;
  Pattern pattern_;
  std::uint32_t goal_;
  PageArray<std::uint8_t> bits_;
};

struct PdbWorkOptions {
  unsigned threads = 1;
  std::function<void(int)> report_progress;  ///< optional; receives the maximum value found so far
};

/// `index` must outlive the table.
std::unique_ptr<PatternDatabase> generate_pdb(const PatternIndex& index, Pattern pattern,
                                              const PdbWorkOptions& work);

/// Proves every bit of a PDB for up to 25 cells. Returns the row of a state that fails the proof.
std::optional<std::size_t> find_invalid_row(const PatternDatabase& database,
                                            const PdbWorkOptions& options);

}  // namespace tilebase
