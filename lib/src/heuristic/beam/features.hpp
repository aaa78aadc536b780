// The features of the beam search's evaluation function.
//
// A tile's displacement is the vector from its cell to its goal cell. The score is a weighted sum
// of features of each displacement, and of the displacements of each pair of tiles that are
// adjacent on the board or in the goal. No feature depends on the size or the goal, so one set of
// weights serves all. tools/train_beam trains them.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "domain/problem.hpp"

namespace tilebase::beam {

/// The amount of a binary feature. Other features may be fractions of it.
inline constexpr int kUnitAmount = 16;
/// Pair features clamp each displacement to this many rows and columns.
inline constexpr int kPairRadius = 2;

using Weights = std::span<const std::int16_t>;

/// A sparse vector: weight indexes, each with its amount.
class FeatureVector {
 public:
  struct Item {
    int weight;
    int amount;
  };

  FeatureVector& add(int weight, int amount = kUnitAmount) {
    items_[size_++] = {weight, amount};
    return *this;
  }
  [[nodiscard]] std::span<const Item> items() const { return {items_.data(), size_}; }
  [[nodiscard]] int score(Weights weights) const {
    int sum = 0;
    for (const Item& item : items()) sum += weights[item.weight] * item.amount;
    return sum;
  }

 private:
  std::array<Item, 5> items_;
  std::size_t size_ = 0;
};

/// Where a pair of tiles is adjacent. In the goal frame, displacements are negated.
enum class FeatureFrame : std::uint8_t { board, goal };

/// Two adjacent cells, rotated so that the second is below the first.
struct Pair {
  static constexpr unsigned kAbove = 1, kBelow = 2, kLeft = 4, kRight = 8;

  unsigned walls = 0;
  Cell first;  ///< the displacement of the tile in the first cell
  Cell second;
};

/// The sum of squared displacements by axis, in thousandths of the value for a random board.
struct Disorder {
  std::int64_t rows = 0;
  std::int64_t cols = 0;

  [[nodiscard]] static Disorder measure(const Problem& problem);
};

/// Rotates a displacement into the coordinates of a Pair that is aligned with `move`.
Cell rotate_for_move(Cell displacement, Move move);
/// Of the Pair whose first cell is `cell`.
unsigned get_wall_flags(Shape shape, Cell cell, Move move);

FeatureVector get_displacement_features(Cell displacement);
/// Per unit of Manhattan distance of a tile whose cell or goal cell is `cell`.
FeatureVector get_step_features(Shape shape, Cell cell, Cell blank_goal);
/// For a misplaced tile in `cell`.
FeatureVector get_misplaced_features(Shape shape, Cell cell, Cell blank_goal);
/// In a random board the tiles at a wall are displaced inward, so any outward move of the blank
/// looks like a gain. One feature compensates, in proportion to the disorder of the board.
FeatureVector get_blank_features(Shape shape, Cell cell, Cell blank_goal, Disorder disorder);
FeatureVector get_pair_features(FeatureFrame frame, const Pair& pair);
/// Takes the second displacement of a Pair minus the first.
FeatureVector get_difference_features(FeatureFrame frame, Cell difference);
/// For a linear conflict.
FeatureVector get_conflict_features(bool along_wall);

int get_weight_count();
/// The output of train_beam.
Weights get_trained_weights();

}  // namespace tilebase::beam
