// The batched DepthFirstDomain for the multi-tile metric on up to 16 cells.
#include <algorithm>
#include <array>
#include <utility>

#include "platform/simd_target.hpp"
#include "search/batched_ida_star.hpp"
#include "search/frontier_ida_star.hpp"
#include "search/pdb_search.hpp"
#include "storage/corrupt_table.hpp"

namespace tilebase {
namespace {

/// A node is a board and the axis of its next move, which together select a line class. Unless the
/// board is the goal, it needs one move in that class and one in each later class, so the heuristic
/// is 1 plus the maximum of two PDB values. All cells are those of the canonical shape.
class LineClassDomain {
 public:
  static constexpr std::size_t kBatchSize = 64;
  static constexpr std::size_t kMaxSuccessors = Shape::kMaxCells / 2;

  struct Node {
    Positions positions;  ///< by the tile's goal cell
    std::array<std::uint8_t, 2> values;
    std::uint8_t blank;
    std::uint8_t axis;  ///< an Axis, or kBothAxes at the root
    std::uint8_t depth;
    Move direction;
    std::uint8_t length;
    std::uint8_t parent;
  };

  LineClassDomain(const LineClassLookups& lookups, Board start, Board goal, MoveOrder order)
      : databases_(lookups.databases),
        graph_(databases_[0]->get_graph()),
        blank_goal_(lookups.symmetry[goal.blank()]) {
    const Shape shape = graph_.get_shape();
    std::array<std::uint8_t, sizeof(Positions)> pattern_tiles{};
    pattern_tiles.fill(blank_goal_);  // Its position is kNoPosition.
    for (int lookup = 0; lookup < 2; ++lookup) {
      const auto get_goal_cell = [&](int index) {
        const Cell cell = get_cell(shape, index);
        return is_transposed(lookup) ? get_cell_index(shape, {cell.col, cell.row}) : index;
      };
      const std::vector<int>& cells = databases_[lookup]->get_pattern().goal_cells;
      for (int i = 0; i < PositionRanker::kMaxTiles && i < std::ssize(cells); ++i) {
        pattern_tiles[lookup * PositionRanker::kMaxTiles + i] = get_goal_cell(cells[i]);
      }
    }
    pattern_tiles_ = std::bit_cast<Positions>(pattern_tiles);
    for (const Axis axis : {kRowAxis, kColumnAxis}) {
      goals_[axis] = make_node(lookups.symmetry, goal, goal, axis);
      roots_[axis] = make_node(lookups.symmetry, start, goal, axis);
      decode_values(roots_[axis]);
    }
    for (int blank = 0; blank < shape.cells(); ++blank) {
      add_transitions(lookups.symmetry, start.shape(), blank, order);
    }
    initial_bound_ = start == goal ? 0 : std::min(get_cost(roots_[0]), get_cost(roots_[1]));
  }

  [[nodiscard]] int get_initial_bound() const { return initial_bound_; }
  [[nodiscard]] int get_next_bound() const { return bound_ + 1; }
  /// expand() keeps no other node at this depth.
  [[nodiscard]] bool is_goal(const Node& node) const { return std::cmp_equal(node.depth, bound_); }
  [[nodiscard]] static Move get_move(const Node& node) { return node.direction; }
  [[nodiscard]] static int get_step_count(const Node& node) { return node.length; }

  Node begin_iteration(int bound) {
    bound_ = bound;
    Node root = roots_[0];
    root.axis = kBothAxes;
    return root;
  }

  Expansion expand(std::span<const Node> batch, Node* children) const {
    return run_on_simd_target([&] { return expand_batch(batch, children); });
  }

  static void enter(const Node& /*node*/) {}
  static void leave(const Node& /*node*/) {}
  [[nodiscard]] static bool is_pruned(const Node& node, int bound) {
    return get_cost(node) > bound;
  }
  /// A move raises the cost by up to 2. The root's cost is that of only one axis.
  [[nodiscard]] static bool may_prune_child(const Node& node, int bound) {
    return node.axis == kBothAxes || get_cost(node) + 2 > bound;
  }

 private:
  static constexpr std::uint8_t kBothAxes = 2;

  struct Transition {
    std::array<std::uint64_t, 2> first_indexes;  // Of the child's line, in each PDB.
    std::uint8_t blank;
    Axis axis;
    Move direction;
    std::uint8_t length;
  };
  struct Transitions {
    std::array<Transition, kMaxSuccessors> items;
    std::size_t count = 0;
  };

  /// f = g + h, for a node that is not the goal.
  static int get_cost(const Node& node) {
    return node.depth + 1 + std::max(node.values[0], node.values[1]);
  }

  [[nodiscard]] bool is_transposed(int lookup) const {
    return lookup == 1 && databases_[0] == databases_[1];
  }

  /// A row class of a board is a column class of its transpose, with the same positions.
  [[nodiscard]] int get_lookup_line(int lookup, Axis axis, int blank) const {
    const int line = graph_.get_line(axis, blank);
    return is_transposed(lookup) ? (line + graph_.get_shape().rows()) % graph_.count_lines() : line;
  }

  [[nodiscard]] Node make_node(const SymmetryMap& symmetry, Board board, Board goal,
                               Axis axis) const {
    std::array<std::uint8_t, Shape::kMaxCells> goal_by_tile{};
    for (std::size_t cell = 0; cell < symmetry.size(); ++cell) {
      goal_by_tile[goal[cell]] = symmetry[cell];
    }
    Node node{
        .positions = Positions{} + kNoPosition, .blank = symmetry[board.blank()], .axis = axis};
    for (std::size_t cell = 0; cell < symmetry.size(); ++cell) {
      if (board[cell] == 0) continue;
      node.positions[goal_by_tile[board[cell]]] =
          graph_.get_position(axis, node.blank, symmetry[cell]);
    }
    return node;
  }

  void decode_values(Node& node) const {
    for (int lookup = 0; lookup < 2; ++lookup) {
      Positions positions{};
      for (int i = 0; i < PositionRanker::kMaxTiles; ++i) {
        positions[i] = node.positions[pattern_tiles_[lookup * PositionRanker::kMaxTiles + i]];
      }
      const std::optional<int> value = databases_[lookup]->decode_value(
          get_lookup_line(lookup, static_cast<Axis>(node.axis), node.blank), positions);
      if (!value) throw_corrupt_table();
      node.values[lookup] = *value;
    }
  }

  /// `shape`, `blank` and `order` are those of the query.
  void add_transitions(const SymmetryMap& symmetry, Shape shape, int blank, MoveOrder order) {
    const int from = symmetry[blank];
    for (const Move direction : order.moves()) {
      std::uint8_t length = 0;
      for (int cell = blank; (cell = get_neighbor_index(shape, cell, direction)) >= 0;) {
        const std::uint8_t to = symmetry[cell];
        const bool stays_in_row = graph_.get_line(kRowAxis, to) == graph_.get_line(kRowAxis, from);
        Transition transition{{}, to, stays_in_row ? kRowAxis : kColumnAxis, direction, ++length};
        for (int lookup = 0; lookup < 2; ++lookup) {
          transition.first_indexes[lookup] =
              databases_[lookup]->get_line_stride() *
              get_lookup_line(lookup, get_other_axis(transition.axis), to);
        }
        for (const int axis : {int{transition.axis}, int{kBothAxes}}) {
          Transitions& transitions = transitions_[from][axis];
          transitions.items[transitions.count++] = transition;
        }
      }
    }
  }

  [[nodiscard]] bool is_goal_board(const Node& node) const {
    using Words = std::array<std::uint64_t, 2>;
    return std::cmp_equal(node.blank, blank_goal_) &&
           std::bit_cast<Words>(node.positions) ==
               std::bit_cast<Words>(goals_[node.axis].positions);
  }

  /// The lookup with the greater value is the more likely to prune a child, so it is probed first.
  static int get_first_lookup(const Node& node) {
    return static_cast<int>(node.values[1] > node.values[0]);
  }

  // Each pass prefetches for the next, and none branches on a PDB value.
  Expansion expand_batch(std::span<const Node> batch, Node* __restrict children) const {
    constexpr std::size_t kMaxChildren = kMaxSuccessors * kBatchSize;
    const PositionRanker ranker = databases_[0]->get_ranker();
    const std::array bytes{databases_[0]->get_bytes().data(), databases_[1]->get_bytes().data()};
    std::array<std::array<std::uint64_t, 2>, kMaxChildren> indexes;
    std::size_t count = 0;
    std::size_t generated = 0;
    for (std::size_t parent = 0; parent < batch.size(); ++parent) {
      const Node& node = batch[parent];
      const Transitions& transitions = transitions_[node.blank][node.axis];
      const auto depth = static_cast<std::uint8_t>(node.depth + 1);
      generated += transitions.count;
      for (const Transition& transition : std::span(transitions.items).first(transitions.count)) {
        const Node& source = node.axis == kBothAxes ? roots_[transition.axis] : node;
        const Positions positions =
            graph_.step(source.positions, transition.axis, transition.blank);
        children[count] = {
            positions, source.values,        transition.blank,  get_other_axis(transition.axis),
            depth,     transition.direction, transition.length, static_cast<std::uint8_t>(parent)};
        if (std::cmp_equal(depth, bound_) && !is_goal_board(children[count])) [[unlikely]] {
          continue;
        }
        const auto ranks = ranker.rank(look_up_bytes(positions, pattern_tiles_));
        indexes[count] = {transition.first_indexes[0] + ranks[0],
                          transition.first_indexes[1] + ranks[1]};
        const int lookup = get_first_lookup(source);
        __builtin_prefetch(bytes[lookup] + indexes[count++][lookup] / 4);
      }
    }

    // A survivor is twice the child's index, plus the lookup that remains.
    std::array<std::uint16_t, kMaxChildren> survivors;
    std::size_t survivor_count = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const int lookup = get_first_lookup(children[i]);
      const std::uint64_t is_kept =
          update_value(children[i], lookup, bytes[lookup], indexes[i][lookup]);
      __builtin_prefetch(bytes[1 - lookup] + (indexes[i][1 - lookup] / 4 & -is_kept));
      survivors[survivor_count] = 2 * i + 1 - lookup;
      survivor_count += is_kept;
    }
    std::size_t kept = 0;
    for (const std::size_t survivor : std::span(survivors).first(survivor_count)) {
      const std::size_t i = survivor / 2;
      const std::size_t lookup = survivor % 2;
      survivors[kept] = i;
      kept += update_value(children[i], lookup, bytes[lookup], indexes[i][lookup]);
    }
    // A pass of its own, because a copy would stall on the store of the value.
    for (std::size_t i = 0; i < kept; ++i) children[i] = children[survivors[i]];
    return {generated, kept};
  }

  /// Replaces the parent's value with the child's. Returns 1 if that is within the bound, else 0.
  unsigned update_value(Node& child, std::size_t lookup, const std::uint8_t* bytes,
                        std::uint64_t index) const {
    const int value =
        LineClassPdb::get_neighbor_value(bytes[index / 4] >> (index % 4 * 2), child.values[lookup]);
    child.values[lookup] = value;
    return static_cast<unsigned>(child.depth + value < bound_) |
           static_cast<unsigned>(std::cmp_equal(child.depth, bound_));
  }

  std::array<const LineClassPdb*, 2> databases_;
  const LineClassGraph& graph_;
  int blank_goal_;
  Positions pattern_tiles_{};    // The goal cells of both patterns.
  std::array<Node, 2> roots_{};  // By axis, like the goals.
  std::array<Node, 2> goals_{};
  std::array<std::array<Transitions, 3>, Shape::kMaxCells> transitions_;  // By blank and axis.
  int initial_bound_ = 0;
  int bound_ = 0;
};

}  // namespace

std::unique_ptr<BoundedSearch> make_pdb_search(const LineClassLookups& lookups, Board start,
                                               Board goal, SearchMode mode, MoveOrder order) {
  return make_search_for_mode(LineClassDomain(lookups, start, goal, order), mode);
}

}  // namespace tilebase
