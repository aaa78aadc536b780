#include "heuristic/beam/features.hpp"

#include <algorithm>
#include <vector>

namespace tilebase::beam {
namespace {

constexpr int kMaxDisplacement = 9;
constexpr int kMaxApart = 5;

/// The scalar weights. The tables follow, and those from kApart on exist once per FeatureFrame.
enum SingleWeight : std::uint8_t {
  kStepCount,
  kSquares,
  kStepOutside,
  kStepFar,
  kMisplacedOutside,
  kMisplacedFar,
  kBlankSteps,
  kBlankSquares,
  kBlankOutside,
  kBlankWalls,
  kBlankDrift,
  kConflict,
  kWallConflict,
};
constexpr int kDisplacement = kWallConflict + 1;
constexpr int kApart = kDisplacement + (kMaxDisplacement + 1) * (kMaxDisplacement + 2) / 2;
constexpr int kCrossing = kApart + (2 * kMaxApart + 1) * (kMaxApart + 1);
constexpr int kParting = kCrossing + 1;
constexpr int kShearing = kParting + 1;
constexpr int kNear = kShearing + 1;

Pair flip_horizontally(Pair pair) {
  return {(pair.walls & 3) | (pair.walls & Pair::kLeft) << 1 | (pair.walls & Pair::kRight) >> 1,
          {pair.first.row, -pair.first.col},
          {pair.second.row, -pair.second.col}};
}

Pair flip_vertically(Pair pair) {
  return {(pair.walls & 12) | (pair.walls & Pair::kAbove) << 1 | (pair.walls & Pair::kBelow) >> 1,
          {-pair.second.row, pair.second.col},
          {-pair.first.row, pair.first.col}};
}

/// Numbers the pairs that can occur, with one number for all mirror images.
class PairIndexes {
 public:
  PairIndexes() {
    for (int key = 0; key < kKeys; ++key) {
      const auto displacement = [](int code) {
        return Cell{code / kSide - kPairRadius, code % kSide - kPairRadius};
      };
      const Pair pair{static_cast<unsigned>(key / kDisplacementCount / kDisplacementCount),
                      displacement(key / kDisplacementCount % kDisplacementCount),
                      displacement(key % kDisplacementCount)};
      const std::array images{pair, flip_horizontally(pair), flip_vertically(pair),
                              flip_horizontally(flip_vertically(pair))};
      if (numbers_[key] >= 0 || std::ranges::any_of(images, is_impossible)) continue;
      for (const Pair& image : images) numbers_[get_key(image)] = static_cast<std::int16_t>(count_);
      ++count_;
    }
  }

  [[nodiscard]] int count() const { return count_; }
  /// -1 for a pair that cannot occur.
  [[nodiscard]] int get_index(const Pair& pair) const { return numbers_[get_key(pair)]; }

 private:
  static constexpr int kSide = 2 * kPairRadius + 1;
  static constexpr int kDisplacementCount = kSide * kSide;
  static constexpr int kKeys =
      (Pair::kLeft + Pair::kRight) * kDisplacementCount * kDisplacementCount;

  static int get_key(const Pair& pair) {
    const auto code = [](Cell displacement) {
      return (std::clamp(displacement.row, -kPairRadius, kPairRadius) + kPairRadius) * kSide +
             std::clamp(displacement.col, -kPairRadius, kPairRadius) + kPairRadius;
    };
    return (static_cast<int>(pair.walls) * kDisplacementCount + code(pair.first)) *
               kDisplacementCount +
           code(pair.second);
  }

  static bool is_impossible(const Pair& pair) {
    return ((pair.walls & Pair::kAbove) != 0 && (pair.first.row < 0 || pair.second.row < -1)) ||
           ((pair.walls & Pair::kLeft) != 0 && pair.first.col < 0);
  }

  std::vector<std::int16_t> numbers_ = std::vector<std::int16_t>(kKeys, -1);
  int count_ = 0;
};

const PairIndexes& get_pair_indexes() {
  static const PairIndexes kNumbers;
  return kNumbers;
}

int count_frame_weights() { return kNear - kApart + get_pair_indexes().count(); }
int get_frame_offset(FeatureFrame frame) {
  return frame == FeatureFrame::goal ? count_frame_weights() : 0;
}

int get_squared_length(Cell displacement) {
  return displacement.row * displacement.row + displacement.col * displacement.col;
}

/// From 0 at the center to kUnitAmount in a corner.
int get_eccentricity(Shape shape, Cell cell) {
  const Cell last{shape.rows() - 1, shape.cols() - 1};
  return kUnitAmount * get_squared_length({2 * cell.row - last.row, 2 * cell.col - last.col}) /
         get_squared_length(last);
}

/// Up to kUnitAmount for opposite corners.
int get_relative_distance(Shape shape, Cell cell, Cell other) {
  return kUnitAmount * get_cell_distance(cell, other) / (shape.rows() + shape.cols() - 2);
}

}  // namespace

Disorder Disorder::measure(const Problem& problem) {
  const Shape shape = problem.shape;
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  for (int cell = 0; cell < shape.cells(); ++cell) {
    const Cell displacement = get_cell(shape, problem.goal_cells[cell]) - get_cell(shape, cell);
    rows += get_squared_length({displacement.row, 0});
    cols += get_squared_length({0, displacement.col});
  }
  const auto share = [&](std::int64_t squares, int side) {
    return 6000 * squares / shape.cells() / (side * side - 1);
  };
  return {share(rows, shape.rows()), share(cols, shape.cols())};
}

Cell rotate_for_move(Cell displacement, Move move) {
  const Cell step = get_adjacent_cell({}, move);
  return {displacement.row * step.row + displacement.col * step.col,
          step.row != 0 ? displacement.col : displacement.row};
}

unsigned get_wall_flags(Shape shape, Cell cell, Move move) {
  const bool vertical = get_adjacent_cell({}, move).row != 0;
  const auto wall = [&](Cell other, unsigned bit) {
    return get_cell_index(shape, other) < 0 ? bit : 0;
  };
  return wall(get_adjacent_cell(cell, opposite(move)), Pair::kAbove) |
         wall(get_adjacent_cell(get_adjacent_cell(cell, move), move), Pair::kBelow) |
         wall(get_adjacent_cell(cell, vertical ? Move::left : Move::up), Pair::kLeft) |
         wall(get_adjacent_cell(cell, vertical ? Move::right : Move::down), Pair::kRight);
}

FeatureVector get_displacement_features(Cell displacement) {
  const auto [less, more] = std::minmax({std::min(std::abs(displacement.row), kMaxDisplacement),
                                         std::min(std::abs(displacement.col), kMaxDisplacement)});
  return FeatureVector()
      .add(kStepCount, kUnitAmount * get_cell_distance(displacement, {}))
      .add(kSquares, kUnitAmount / 4 * get_squared_length(displacement))
      .add(kDisplacement + more * (more + 1) / 2 + less);
}

FeatureVector get_step_features(Shape shape, Cell cell, Cell blank_goal) {
  return FeatureVector()
      .add(kStepOutside, get_eccentricity(shape, cell))
      .add(kStepFar, get_relative_distance(shape, cell, blank_goal));
}

FeatureVector get_misplaced_features(Shape shape, Cell cell, Cell blank_goal) {
  return FeatureVector()
      .add(kMisplacedOutside, get_eccentricity(shape, cell))
      .add(kMisplacedFar, get_relative_distance(shape, cell, blank_goal));
}

FeatureVector get_blank_features(Shape shape, Cell cell, Cell blank_goal, Disorder disorder) {
  const std::int64_t drift =
      disorder.rows * get_squared_length({2 * cell.row - shape.rows() + 1, 0}) +
      disorder.cols * get_squared_length({0, 2 * cell.col - shape.cols() + 1});
  const int side = (shape.rows() + shape.cols()) / 2;
  const int steps = get_cell_distance(cell, blank_goal);
  const auto walls = std::ranges::count_if(
      kMoves, [&](Move move) { return get_cell_index(shape, get_adjacent_cell(cell, move)) < 0; });
  return FeatureVector()
      .add(kBlankSteps, kUnitAmount * steps)
      .add(kBlankSquares, get_relative_distance(shape, cell, blank_goal) * steps)
      .add(kBlankOutside, get_eccentricity(shape, cell) * side)
      .add(kBlankWalls, kUnitAmount * static_cast<int>(walls))
      .add(kBlankDrift, static_cast<int>(drift / 1000));
}

// A pair at a wall is rarer, so its weight is added to that of the same pair without walls.
FeatureVector get_pair_features(FeatureFrame frame, const Pair& pair) {
  const int first = kNear + get_frame_offset(frame);
  FeatureVector features;
  features.add(first + get_pair_indexes().get_index({0, pair.first, pair.second}));
  if (const int walled = get_pair_indexes().get_index(pair); pair.walls != 0 && walled >= 0) {
    features.add(first + walled);
  }
  return features;
}

FeatureVector get_difference_features(FeatureFrame frame, Cell difference) {
  const int along = std::clamp(difference.row, -kMaxApart, kMaxApart) + kMaxApart;
  const int across = std::min(std::abs(difference.col), kMaxApart);
  const int offset = get_frame_offset(frame);
  return FeatureVector()
      .add(offset + kApart + along * (kMaxApart + 1) + across)
      .add(offset + kCrossing, kUnitAmount / 4 * std::max(-difference.row, 0))
      .add(offset + kParting, kUnitAmount / 4 * std::max(difference.row, 0))
      .add(offset + kShearing, kUnitAmount / 4 * std::abs(difference.col));
}

FeatureVector get_conflict_features(bool along_wall) {
  return FeatureVector().add(along_wall ? kWallConflict : kConflict);
}

int get_weight_count() { return kApart + 2 * count_frame_weights(); }

Weights get_trained_weights() {
  static constexpr auto kWeights = std::to_array<std::int16_t>({
#include "heuristic/beam/weights.inc"
  });
  return kWeights;
}

}  // namespace tilebase::beam
