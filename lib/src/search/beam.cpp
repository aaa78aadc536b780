#include "search/beam.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <deque>
#include <iterator>
#include <utility>

#include "platform/page_array.hpp"
#include "platform/simd_target.hpp"
#include "util/random.hpp"

namespace tilebase::beam {
namespace {

/// The last moves to a node, the newest lowest, and the index of the preceding segment.
struct PathSegment {
  std::uint64_t moves = 0;
  std::uint32_t earlier = 0;
};

struct Node {
  std::uint64_t
      hash;  // The sum of each tile's displacement times its random key, so 0 at the goal.
  PathSegment segment;
  std::int32_t score;  // Without the blank's score, and relative to the best of its level.
  std::int32_t blank;
};

struct Child {
  std::uint64_t hash;
  std::int32_t score;
  std::uint32_t origin;  // The parent, above the code of the move.
};

template <typename Item>
class HugePageBuffer : public PageArray<Item> {
 public:
  explicit HugePageBuffer(std::size_t size) : PageArray<Item>(size) { this->advise_huge_pages(); }
};

/// A level is one move in `M`.
template <Metric M>
class Beam {
 public:
  Beam(const Scorer& scorer, const Problem& start, int width)
      : scorer_(scorer),
        width_(width),
        board_stride_(start.goal_cells.size() * 2),
        hash_shift_(64 - std::bit_width(8 * width_ + 1024)),
        boards_(2 * width_ * board_stride_),
        nodes_(2 * width_),
        children_(get_max_successors(start.shape) * (width_ + 1)),
        transpositions_(std::size_t{1} << (64 - hash_shift_)) {
    std::ranges::copy(scorer.encode_board(start), board(0));
    Random random(0);
    std::generate_n(std::back_inserter(keys_), start.goal_cells.size(),
                    [&] { return random.next(); });
    keys_[start.blank_goal] = 0;
    Node& root = nodes_[0];
    root.blank = start.find_blank();
    for (int cell = 0; cell < start.shape.cells(); ++cell) {
      root.hash += keys_[start.goal_cells[cell]] * static_cast<std::uint64_t>(board(0)[cell]);
    }
  }

  Moves run(int levels, int max_stall_depth, const LevelVisitor& visit) {
    PathSegment best;
    int best_depth = 0;
    std::int64_t above_best = 0;
    for (int depth = 1; depth <= levels && depth <= best_depth + max_stall_depth; ++depth) {
      if (depth % kMovesPerSegment == 1) store_segments();
      if ((depth - 1) % (1 + board_stride_ / 16) == 0) {
        blank_scores_ = scorer_.get_blank_scores(board(first_));
      }
      if (depth == 1) nodes_[0].score = -blank_scores_[nodes_[0].blank];
      const std::span<Child> children = run_on_simd_target([&] { return expand(depth == 1); });
      if (children.empty()) break;
      const Child best_child = *std::ranges::min_element(children, {}, get_sort_key);
      if (best_child.hash == 0) return get_path(get_segment(best_child), depth);
      above_best += best_child.score;
      if (above_best < 0) {
        best = get_segment(best_child);
        best_depth = depth;
        above_best = 0;
      }
      run_on_simd_target(
          [&] { build_level(select_best(children, best_child.score), best_child.score); });
      visit({board(first_), count_ * board_stride_});
    }
    return get_path(best, best_depth);
  }

 private:
  /// The code of a move is its direction, and above that its length minus 1.
  static constexpr int kMoveBits = M == Metric::multi_tile ? 8 : 2;
  static constexpr unsigned kMoveCodes = 1U << kMoveBits;
  static constexpr int kMovesPerSegment = 64 / kMoveBits;
  static constexpr int kMaxLength = kMoveCodes / 4;

  /// Below the root, which has at most twice as many.
  static std::size_t get_max_successors(Shape shape) {
    return M == Metric::multi_tile ? std::max(shape.rows(), shape.cols()) : 3;
  }

  static Slide decode_move(std::uint64_t code) {
    return {static_cast<Move>(code % 4), static_cast<int>(code % kMoveCodes / 4) + 1};
  }

  /// Returns the blank's new cell.
  int apply_slide(Displacement* displacements, int blank, Slide slide) const {
    for (int step = 0; step < slide.length; ++step) {
      scorer_.apply_move(displacements, blank, slide.direction);
      blank = scorer_.get_next_blank(blank, slide.direction);
    }
    return blank;
  }

  static std::int32_t get_sort_key(const Child& child) {
    return child.hash == 0 ? INT32_MIN : child.score;
  }

  [[nodiscard]] Displacement* board(std::size_t node) const {
    return &boards_[node * board_stride_];
  }

  [[nodiscard]] PathSegment get_segment(const Child& child) const {
    const PathSegment& parent = nodes_[child.origin / kMoveCodes].segment;
    return {parent.moves << kMoveBits | child.origin % kMoveCodes, parent.earlier};
  }

  std::span<Child> expand(bool at_root) {
    constexpr std::size_t kPrefetchDistance = 3;
    // Small boards and small levels need no software prefetch.
    const bool is_scattered = board_stride_ > 128 && count_ * board_stride_ > 1'000'000;
    Child* end = children_.data();
    for (std::size_t i = first_; i < first_ + count_; ++i) {
      if (is_scattered && i + 2 * kPrefetchDistance < first_ + count_) {
        scorer_.prefetch_cells(board(i + 2 * kPrefetchDistance),
                               nodes_[i + 2 * kPrefetchDistance].blank);
        scorer_.prefetch_goal_cells(board(i + kPrefetchDistance),
                                    nodes_[i + kPrefetchDistance].blank);
      }
      const Node node = nodes_[i];
      unsigned legal_moves = 0;
      for (const Move move : kMoves) {
        legal_moves |= (scorer_.get_next_blank(node.blank, move) != node.blank ? 1U : 0U)
                       << std::to_underlying(move);
      }
      // No move undoes the last, and a slide also does not continue it.
      const unsigned last = node.segment.moves % 4;
      const unsigned excluded = 8U >> last | (M == Metric::multi_tile ? 1U << last : 0);
      for (legal_moves &= at_root ? legal_moves : ~excluded; legal_moves != 0;
           legal_moves &= legal_moves - 1) {
        end = add_children(i, node, static_cast<Move>(std::countr_zero(legal_moves)), end);
      }
    }
    return {children_.data(), end};
  }

  /// Writes a child for each length of `move`. The parent's board is modified, and then restored.
  Child* add_children(std::size_t parent, const Node& node, Move move, Child* end) const {
    Displacement* const displacements = board(parent);
    std::uint64_t hash = node.hash;
    int score = node.score;
    int blank = node.blank;
    for (int applied = 0;; ++applied) {
      const int from = scorer_.get_next_blank(blank, move);
      hash += keys_[scorer_.get_goal_cell(displacements, from)] *
              static_cast<std::uint64_t>(scorer_.shift(move));
      score += scorer_.get_score_change(displacements, blank, move);
      *end++ = {
          hash, score + blank_scores_[from],
          static_cast<std::uint32_t>(kMoveCodes * parent + 4 * applied + std::to_underlying(move))};
      if (applied + 1 == kMaxLength || scorer_.get_next_blank(from, move) == from) {
        apply_slide(displacements, blank, {opposite(move), applied});
        return end;
      }
      blank = apply_slide(displacements, blank, {move, 1});
    }
  }

  /// Finds the cutoff with a histogram. The order is kept, so that parents are read sequentially.
  std::span<Child> select_best(std::span<Child> children, int min_score) {
    if (children.size() <= width_) return children;
    const int max_score = std::ranges::max_element(children, {}, &Child::score)->score;
    const int shift = std::max(
        0, get_bit_width(max_score - min_score) - get_bit_width(std::min<int>(4 * width_, 2048)));
    histogram_.assign(((max_score - min_score) >> shift) + 1, 0);
    for (const Child& child : children) ++histogram_[(child.score - min_score) >> shift];
    int cut = 0;
    std::size_t ties = width_;
    for (; histogram_[cut] < ties; ++cut) ties -= histogram_[cut];
    std::size_t kept = 0;
    for (const Child child : children) {
      const int bin = (child.score - min_score) >> shift;
      const std::size_t tied = static_cast<int>(bin == cut) & static_cast<int>(ties > 0);
      children[kept] = child;
      kept += static_cast<std::size_t>(bin < cut) + tied;
      ties -= tied;
    }
    return children.first(kept);
  }

  static int get_bit_width(int number) { return std::bit_width(static_cast<unsigned>(number)); }

  /// Builds the next level from the children that are not in the transposition table.
  void build_level(std::span<const Child> children, int min_score) {
    constexpr std::size_t kPrefetchDistance = 16;
    first_ = width_ - first_;
    count_ = 0;
    for (std::size_t i = 0; i < children.size(); ++i) {
      __builtin_prefetch(
          &transpositions_[children[std::min(i + kPrefetchDistance, children.size() - 1)].hash >>
                           hash_shift_]);
      const Child& child = children[i];
      const auto hash_tag = static_cast<std::uint32_t>(child.hash);
      if (std::exchange(transpositions_[child.hash >> hash_shift_], hash_tag) == hash_tag) continue;
      const std::size_t node = first_ + count_++;
      const int blank = nodes_[child.origin / kMoveCodes].blank;
      std::memcpy(board(node), board(child.origin / kMoveCodes),
                  board_stride_ * sizeof(Displacement));
      const int from = apply_slide(board(node), blank, decode_move(child.origin));
      nodes_[node] = {child.hash, get_segment(child), child.score - min_score - blank_scores_[from],
                      from};
    }
  }

  void store_segments() {
    for (Node& node : std::span(&nodes_[first_], count_)) {
      segments_.push_back(node.segment);
      node.segment.earlier = static_cast<std::uint32_t>(segments_.size() - 1);
    }
  }

  [[nodiscard]] Moves get_path(PathSegment segment, int depth) const {
    Moves moves;
    while (depth-- > 0) {
      moves.append_range(decode_move(segment.moves).get_steps());
      segment = depth % kMovesPerSegment == 0
                    ? segments_[segment.earlier]
                    : PathSegment{segment.moves / kMoveCodes, segment.earlier};
    }
    std::ranges::reverse(moves);
    return moves;
  }

  const Scorer& scorer_;
  std::size_t width_;
  std::size_t board_stride_;  // Of a board.
  int hash_shift_;
  HugePageBuffer<Displacement> boards_;  // Two levels, used alternately.
  HugePageBuffer<Node> nodes_;
  HugePageBuffer<Child> children_;
  HugePageBuffer<std::uint32_t> transpositions_;
  std::size_t first_ = 0;
  std::size_t count_ = 1;
  std::vector<std::uint64_t> keys_;
  std::vector<int> blank_scores_;
  std::vector<std::uint32_t> histogram_;
  std::deque<PathSegment> segments_;
};

}  // namespace

Moves search(const Scorer& scorer, const Problem& start, Limits limits, const LevelVisitor& visit,
             Metric metric) {
  // The blank may have to cross the board and come back before it gains anything.
  const int max_stall_depth = 30 + 3 * (start.shape.rows() + start.shape.cols());
  if (metric == Metric::multi_tile) {
    return Beam<Metric::multi_tile>(scorer, start, limits.width)
        .run(limits.levels, max_stall_depth, visit);
  }
  return Beam<Metric::single_tile>(scorer, start, limits.width)
      .run(limits.levels, max_stall_depth, visit);
}

}  // namespace tilebase::beam
