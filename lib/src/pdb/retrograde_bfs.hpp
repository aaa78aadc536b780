// Retrograde BFS from a pattern's goal, on a bitset of orders for each placement.
//
// As for tablebases, a level touches only the placements of one color, and only the level before
// last must be excluded, which their sets still hold.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <functional>
#include <vector>

#include "pdb/pattern_database.hpp"
#include "platform/parallel.hpp"
#include "platform/simd_target.hpp"
#include "tablebase/generator/vertical_move.hpp"

namespace tilebase {

/// Applies an edge to a set of orders: the even orders, and then the odd ones. Bit 0 is the goal's.
class WordMover {
 public:
  explicit WordMover(int tiles) : half_(count_words(tiles)) {
    for (int from = 0; from < tiles; ++from) {
      for (int to = 0; to < tiles; ++to) {
        if (from != to) moves_[from][to] = std::make_unique<VerticalMove>(tiles, from, to);
      }
    }
  }

  [[nodiscard]] std::size_t words() const { return 2 * half_; }

  void pull(const PatternIndex::Edge& edge, const Word* from, Word* __restrict to) const {
    if (edge.from == edge.to) {
      for (std::size_t i = 0; i < words(); ++i) to[i] |= from[i];
      return;
    }
    const int swaps = (edge.from + edge.to) % 2;
    for (const int parity : {0, 1}) {
      moves_[edge.to][edge.from]->apply(from + parity * half_, parity, 0,
                                        to + (parity ^ swaps) * half_);
    }
  }

 private:
  std::size_t half_;
  std::array<std::array<std::unique_ptr<VerticalMove>, kMaxPatternTiles>, kMaxPatternTiles> moves_;
};

class RetrogradeBfs {
 public:
  /// `plane` receives the second bit of every value, as one set for each placement.
  RetrogradeBfs(const PatternIndex& index, const WordMover& mover, Word* plane)
      : index_(index),
        graph_(index.get_graph()),
        mover_(mover),
        words_(mover.words()),
        plane_(plane),
        frontiers_(index.placements() * words_),
        frontier_sizes_(index.placements()),
        reached_counts_(index.placements()),
        is_source_(index.placements() / 64 + 1) {
    frontiers_.advise_huge_pages();
  }

  void run(std::uint32_t goal, const PdbWorkOptions& work) {
    constexpr std::size_t kWordsPerTask = 1 << 16;
    std::array<std::vector<std::uint32_t>, 2> unfinished;  // By the parity of their values.
    for (std::uint32_t placement = 0; placement < index_.placements(); ++placement) {
      unfinished[index_.color(placement) ^ index_.color(goal)].push_back(placement);
    }
    frontiers_[goal * words_] = frontier_sizes_[goal] = 1;
    for (int value = 0; record_level(unfinished[value % 2]);) {
      if (value > 0 && work.report_progress) work.report_progress(value);
      const std::span<const std::uint32_t> level = unfinished[++value % 2];
      run_in_parallel(
          work.threads, level.size(), kWordsPerTask / words_,
          [&](std::size_t first, std::size_t last) {
            run_on_simd_target([&] { advance(level.subspan(first, last - first), value); });
          });
    }
  }

 private:
  /// Marks the placements of the last level as the sources of the next, and drops those that have
  /// all their values. Returns false if that level is empty.
  bool record_level(std::vector<std::uint32_t>& placements) {
    std::ranges::fill(is_source_, 0);
    std::size_t kept = 0;
    for (const std::uint32_t placement : placements) {
      is_source_[placement / 64] |= static_cast<Word>(frontier_sizes_[placement] != 0)
                                    << (placement % 64);
      placements[kept] = placement;
      kept += (reached_counts_[placement] += frontier_sizes_[placement]) < index_.ranks() ? 1 : 0;
    }
    placements.resize(kept);
    return std::ranges::any_of(is_source_, std::identity());
  }

  /// The edges of a placement that lead to a source.
  struct Sources {
    std::array<PatternIndex::Edge, 4 * kMaxPatternTiles + 1> edges;
    std::size_t count;
  };

  /// Prefetches the first cache lines. The hardware continues in a longer span.
  static void prefetch(const void* data) {
    for (const int offset : {0, 64, 128}) {
      __builtin_prefetch(static_cast<const char*>(data) + offset);
    }
  }

  void advance(std::span<const std::uint32_t> placements, int value) {
    constexpr std::size_t kPrefetchDistance = 4;
    std::array<Sources, kPrefetchDistance> queue;
    for (std::size_t i = 0; i < placements.size() + kPrefetchDistance; ++i) {
      Sources& sources = queue[i % kPrefetchDistance];
      if (i >= kPrefetchDistance) {
        update_frontier(placements[i - kPrefetchDistance], sources, value);
      }
      if (i < placements.size()) find_sources(placements[i], sources);
      if (i + 2 * kPrefetchDistance < placements.size()) {
        prefetch(graph_.get_edges(placements[i + 2 * kPrefetchDistance]).data());
      };
    }
  }

  void find_sources(std::uint32_t placement, Sources& sources) const {
    std::size_t count = 0;
    for (const PatternIndex::Edge& edge : graph_.get_edges(placement)) {
      sources.edges[count] = edge;
      count += is_source_[edge.placement / 64] >> (edge.placement % 64) & 1;
    }
    sources.count = count;
    if (count == 0) return;
    for (std::size_t i = 0; i < count; ++i) {
      prefetch(&frontiers_[sources.edges[i].placement * words_]);
    }
    prefetch(&frontiers_[placement * words_]);
    prefetch(plane_ + placement * words_);
  }

  void update_frontier(std::uint32_t placement, const Sources& sources, int value) {
    if (sources.count == 0 && frontier_sizes_[placement] == 0) return;
    const std::size_t words = words_;
    alignas(64) std::array<Word, 2 * kMaxChunkWords> reached;
    std::fill_n(reached.begin(), words, 0);
    for (const PatternIndex::Edge& edge : std::span(sources.edges).first(sources.count)) {
      mover_.pull(edge, &frontiers_[edge.placement * words], reached.data());
    }
    Word* __restrict const states = &frontiers_[placement * words];
    unsigned size = 0;
    for (std::size_t i = 0; i < words; ++i) {
      size += std::popcount(states[i] = reached[i] & ~states[i]);
    }
    frontier_sizes_[placement] = size;
    Word* __restrict const bits = plane_ + placement * words;
    if (size == 0 || (value & 2) == 0) return;
    for (std::size_t i = 0; i < words; ++i) bits[i] |= states[i];
  }

  const PatternIndex& index_;
  const PatternIndex::Graph& graph_;
  const WordMover& mover_;
  std::size_t words_;
  Word* plane_;
  PageArray<Word> frontiers_;
  std::vector<std::uint16_t> frontier_sizes_;  // By placement, like the next two.
  std::vector<std::uint16_t> reached_counts_;
  std::vector<Word> is_source_;  // A bitset.
};

}  // namespace tilebase
