#include "domain/move_pruner.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "domain/cell.hpp"
#include "util/random.hpp"

namespace tilebase {
namespace {

/// Enumerates move sequences on an unbounded board, by length and then in the move order. It is a
/// trie of those that contain no redundant one, with the suffix links of Aho and Corasick.
class SequenceTrie {
 public:
  struct Node {
    std::uint64_t effect = 0;  ///< a hash of the displacement of every tile
    std::uint32_t moves = 0;   ///< two bits each, the last lowest
    /// The rows and the columns that the blank visits, a bit each.
    std::uint32_t rows = 1 << kOrigin;
    std::uint32_t cols = 1 << kOrigin;
    std::uint32_t parent = 0;
    std::uint32_t suffix = 0;  ///< the sequence without its first move
    std::uint8_t length = 0;
    bool is_prefix = false;                   ///< of a redundant sequence
    std::array<std::uint32_t, 4> children{};  ///< by move index; 0 if the move is rejected
  };

  SequenceTrie(Shape shape, MoveOrder order, int max_length)
      : shape_(shape), nodes_(1), by_effect_(std::size_t{64} << (max_length * 4 / 3)) {
    for (unsigned i = 0; i < 4; ++i) steps_[i] = get_adjacent_cell({}, order.moves()[i]);
    nodes_.reserve(by_effect_.size() / 4);
    for (std::uint32_t i = 0; i < nodes_.size() && std::cmp_less(nodes_[i].length, max_length);
         ++i) {
      for (unsigned move = 0; move < 4; ++move) {
        if (i == 0 || nodes_[nodes_[i].suffix].children[move] != 0) add_child(i, move);
      }
    }
  }

  [[nodiscard]] const std::vector<Node>& get_nodes() const { return nodes_; }

 private:
  static constexpr int kOrigin = MovePruner::kMaxLength;

  static std::uint64_t get_key(Cell cell) { return Random(cell.row * 64 + cell.col).next(); }

  void add_child(std::uint32_t parent, unsigned move) {
    Node node = nodes_[parent];
    node.moves = node.moves << 2 | move;
    node.parent = parent;
    node.suffix = parent == 0 ? 0 : nodes_[node.suffix].children[move];
    ++node.length;
    node.is_prefix = false;
    node.children = {};

    // Undoes the moves to find where the moved tile began. Cells are relative to the final blank.
    Cell blank{};
    Cell tile = Cell{} - steps_[move];
    for (unsigned i = 0; i < node.length; ++i) {
      const Cell previous = blank - steps_[node.moves >> (2 * i) & 3];
      if (tile == previous) tile = blank;
      blank = previous;
    }
    node.effect += get_key(tile - blank) * (steps_[move].row * 64 + steps_[move].col);
    node.rows |= 1U << (kOrigin - blank.row);
    node.cols |= 1U << (kOrigin - blank.col);
    if (std::popcount(node.rows) > shape_.rows() || std::popcount(node.cols) > shape_.cols()) {
      return;
    }

    if (is_redundant(node)) {
      for (std::uint32_t i = parent; !std::exchange(nodes_[i].is_prefix, true);) {
        i = nodes_[i].parent;
      }
      return;
    }
    nodes_[parent].children[move] = nodes_.size();
    nodes_.push_back(node);
  }

  /// Otherwise records `node`, which must be the next to be added.
  bool is_redundant(const Node& node) {
    if (node.effect == 0) return true;
    for (std::size_t slot = Random(node.effect).next();; ++slot) {
      std::uint32_t& index = by_effect_[slot & (by_effect_.size() - 1)];
      if (index == 0) {
        index = nodes_.size();
        return false;
      }
      const Node& other = nodes_[index];
      if (other.effect == node.effect &&
          ((other.rows & ~node.rows) | (other.cols & ~node.cols)) == 0) {
        return true;
      }
    }
  }

  Shape shape_;
  std::array<Cell, 4> steps_;
  std::vector<Node> nodes_;
  std::vector<std::uint32_t> by_effect_;  // A hash table of indexes into `nodes_`.
};

}  // namespace

// A state is the longest suffix of the moves so far that begins a redundant sequence.
MovePruner::MovePruner(Shape shape, MoveOrder order, int max_length) : order_(order) {
  const SequenceTrie trie(shape, order, max_length);
  const std::vector<SequenceTrie::Node>& nodes = trie.get_nodes();
  std::vector<State> states(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    states[i] = states[nodes[i].suffix];
    if (!nodes[i].is_prefix) continue;
    states[i] = transitions_.size() << kIndexShift;
    for (unsigned move = 0; move < 4; ++move) {
      states[i] |= nodes[i].children[move] != 0 ? 1 << move : 0;
    }
    transitions_.push_back(nodes[i].children);
  }
  for (std::array<State, 4>& targets : transitions_) {
    for (State& target : targets) target = states[target];
  }
}

}  // namespace tilebase
