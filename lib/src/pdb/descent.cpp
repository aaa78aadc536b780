#include "pdb/descent.hpp"

#include <array>
#include <bit>
#include <vector>

#include "platform/simd_target.hpp"

namespace tilebase {
namespace {

/// The cells of one shape. A direction of a tile is 0 to 3 for left, right, up and down.
struct CellGeometry {
  std::array<int, 4> offsets;
  std::array<std::uint8_t, kMaxPatternCells> rows{};
  std::array<std::uint8_t, kMaxPatternCells> cols{};
  CellSet left_edge = 0;

  explicit CellGeometry(Shape shape) : offsets{-1, 1, -shape.cols(), shape.cols()} {
    for (int row = 0, cell = 0; row < shape.rows(); ++row) {
      left_edge |= get_cell_bit(cell);
      for (int col = 0; col < shape.cols(); ++col, ++cell) {
        rows[cell] = row;
        cols[cell] = col;
      }
    }
  }
};

/// Tests one move at a time. Moves toward a tile's goal cell come first, because most of them
/// decrease the value, and among those the horizontal ones, whose bits are probably cached.
class Descent {
 public:
  Descent(PdbQuery& query, const CellGeometry& geometry)
      : query_(&query), geometry_(&geometry), state_(query.state) {
    const PatternDatabase& database = *query.database;
    padding_ = order::padding(database.index().tiles());
    int tile = padding_;
    for (CellSet cells = database.pattern().goal_cells; cells != 0; cells &= cells - 1) {
      goal_cells_[tile++] = std::countr_zero(cells);
    }
    for (CellSet cells = state_.cells; cells != 0; cells &= cells - 1) {
      add_goal_directions(std::countr_zero(cells));
    }
    placement_ = database.index().get_placement(state_.cells, query.blank);
    low_bits_ = 2 * database.get_bit(placement_, state_.order) +
                (database.index().color(placement_) ^ database.index().color(database.goal()));
    list_moves();
  }

  /// Prefetches the bit for the next move. Returns false if the descent has ended.
  bool select_move() {
    constexpr int kMaxLength = 250;
    const PatternDatabase& database = *query_->database;
    if (placement_ == database.goal() && state_.order == order::kAscending) {
      query_->value = length_;
      return false;
    }
    unsigned classes = 0;
    for (unsigned i = 0; i < untried_.size(); ++i) classes |= untried_[i] != 0 ? 1U << i : 0;
    if (classes == 0 || length_ == kMaxLength) return false;
    const int move_class = std::countr_zero(classes);
    from_ = std::countr_zero(untried_[move_class]);
    to_ = from_ + geometry_->offsets[move_class % 4];
    untried_[move_class] ^= get_cell_bit(from_);
    next_state_ = state_.move_tile(from_, to_, padding_);
    placement_ = database.index().get_placement(next_state_.cells, from_);
    byte_ = database.get_byte(placement_, next_state_.order);
    __builtin_prefetch(byte_);
    return true;
  }

  /// Applies the selected move if it decreases the value.
  void test_move() {
    if (PatternDatabase::is_decrease(*byte_ >> (placement_ % 8), low_bits_) == 0) {
      placement_ = kNoPlacement;
      return;
    }
    state_ = next_state_;
    --low_bits_;
    ++length_;
    for (CellSet& tiles : goal_directions_) tiles &= ~get_cell_bit(from_);
    add_goal_directions(to_);
    list_moves();
  }

 private:
  static constexpr std::uint32_t kNoPlacement = UINT32_MAX;

  void add_goal_directions(int cell) {
    const int index = padding_ + std::popcount(state_.cells & (get_cell_bit(cell) - 1));
    const int goal = goal_cells_[state_.order >> (3 * index) & 7];
    const int right = geometry_->cols[goal] - geometry_->cols[cell];
    const int down = geometry_->rows[goal] - geometry_->rows[cell];
    goal_directions_[0] |= static_cast<CellSet>(right < 0) << cell;
    goal_directions_[1] |= static_cast<CellSet>(right > 0) << cell;
    goal_directions_[2] |= static_cast<CellSet>(down < 0) << cell;
    goal_directions_[3] |= static_cast<CellSet>(down > 0) << cell;
  }

  void list_moves() {
    const CellSet region = query_->database->index().get_region(placement_);
    const int width = geometry_->offsets[3];
    const std::array movable{region << 1 & ~geometry_->left_edge,
                             (region & ~geometry_->left_edge) >> 1, region << width,
                             region >> width};
    for (unsigned direction = 0; direction < 4; ++direction) {
      untried_[direction] = movable[direction] & goal_directions_[direction];
      untried_[4 + direction] = movable[direction] & state_.cells & ~goal_directions_[direction];
    }
  }

  PdbQuery* query_;
  const CellGeometry* geometry_;
  PatternState state_;
  int padding_;
  std::array<std::uint8_t, kMaxPatternTiles> goal_cells_{};  // By tile.
  std::array<CellSet, 4>
      goal_directions_{};             // By direction, the tiles whose goal cell lies that way.
  std::array<CellSet, 8> untried_{};  // By direction: toward the goal cell, and then away.
  unsigned low_bits_;                 // Of the value.
  int length_ = 0;
  // The selected move. After it is rejected, there is no placement.
  int from_ = 0;
  int to_ = 0;
  PatternState next_state_;
  std::uint32_t placement_;
  const std::uint8_t* byte_ = nullptr;
};

}  // namespace

void decode_values(std::span<PdbQuery> queries) {
  run_on_simd_target([&] {
    const CellGeometry geometry(queries.front().database->index().shape());
    std::vector<Descent> descents;
    descents.reserve(queries.size());
    for (PdbQuery& query : queries) descents.emplace_back(query, geometry);
    while (!descents.empty()) {
      for (std::size_t i = descents.size(); i-- > 0;) {
        if (descents[i].select_move()) continue;
        descents[i] = descents.back();
        descents.pop_back();
      }
      for (Descent& descent : descents) descent.test_move();
    }
  });
}

}  // namespace tilebase
