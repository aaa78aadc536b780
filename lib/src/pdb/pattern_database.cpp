#include "pdb/pattern_database.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "platform/simd_target.hpp"

namespace tilebase {
namespace {

using BitSquare = std::array<std::uint64_t, 64>;

/// Swaps the off-diagonal quarters, and then those within each quarter.
template <std::size_t Half = 32>
void transpose(BitSquare& square) {
  constexpr std::uint64_t kLow = ~std::uint64_t{0} / ((std::uint64_t{1} << Half) + 1);
  for (std::size_t first = 0; first < square.size(); first += 2 * Half) {
    for (std::size_t row = first; row < first + Half; ++row) {
      const std::uint64_t differ = (square[row] >> Half ^ square[row + Half]) & kLow;
      square[row] ^= differ << Half;
      square[row + Half] ^= differ;
    }
  }
  if constexpr (Half > 1) transpose<Half / 2>(square);
}

}  // namespace

PatternState PatternState::make(CellSet pattern, std::span<const std::uint8_t> goal_cells) {
  const int padding = order::padding(std::popcount(pattern));
  PatternState state{.order = order::kAscending & ((1U << (3 * padding)) - 1)};
  for (int cell = 0, index = padding; cell < std::ssize(goal_cells); ++cell) {
    const CellSet goal_cell = get_cell_bit(goal_cells[cell]);
    if ((pattern & goal_cell) == 0) continue;
    state.cells |= get_cell_bit(cell);
    state.order |= (padding + std::popcount(pattern & (goal_cell - 1))) << (3 * index++);
  }
  return state;
}

PatternDatabase::PatternDatabase(const PatternIndex& index, Pattern pattern,
                                 std::size_t min_capacity)
    : index_(index),
      pattern_(pattern),
      goal_(index.get_placement(pattern.goal_cells, std::countr_zero(pattern.region))),
      bits_(std::max(min_capacity, size())) {
  bits_.advise_huge_pages();
}

void PatternDatabase::fill_from_sets(const std::uint8_t* sets, std::size_t stride) {
  constexpr std::size_t kBand = 512;  // Placements that fill a cache line of each row.
  const std::size_t placements = index_.placements();
  const std::size_t ranks = index_.ranks();
  const std::size_t row_bytes = index_.row_bytes();
  const auto copy_square = [&](std::size_t placement, std::size_t rank) {
    BitSquare square{};
    for (std::size_t i = 0; i < std::min(square.size(), placements - placement); ++i) {
      std::memcpy(&square[i], sets + (placement + i) * stride + rank / 8, 8);
    }
    transpose(square);
    for (std::size_t i = 0; i < std::min(square.size(), ranks - rank); ++i) {
      std::memcpy(bits() + (rank + i) * row_bytes + placement / 8, &square[i], 8);
    }
  };
  run_on_simd_target([&] {
    for (std::size_t band = 0; band < placements; band += kBand) {
      for (std::size_t rank = 0; rank < ranks; rank += 64) {
        for (std::size_t first = band; first < std::min(band + kBand, placements); first += 64) {
          copy_square(first, rank);
        }
      }
    }
  });
}

}  // namespace tilebase
