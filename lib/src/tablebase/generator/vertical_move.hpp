// A vertical move, applied to whole sets of states.
//
// It moves one tile past a few others in the tile order. That changes only those tiles' Cantor
// digits, as a function of those digits alone, so no state is ever decoded. Before the last five
// tiles it permutes whole words by a table; among them it is a few adjacent swaps.
#pragma once

#include <cstdint>
#include <vector>

#include "tablebase/generator/state_set.hpp"

namespace tilebase {

class VerticalMove {
 public:
  /// Among `tiles` tiles in row-major order, the one at index `from` moves to index `to`.
  VerticalMove(int tiles, int from, int to);
  /// The move of the blank between two vertically adjacent cells of the stored board.
  [[nodiscard]] static VerticalMove make_for_blank(const Geometry& geometry, int from, int to);

  /// Whether any chunk that this one of the result comes from is marked in `occupied`.
  [[nodiscard]] bool has_source(const std::uint8_t* occupied, std::size_t chunk) const;

  /// Adds to `out` one chunk of the states that this move makes of `set`, whose orders all have
  /// the given parity.
  void apply(const Word* set, int parity, std::size_t chunk, Word* out) const;

 private:
  void plan_word_moves(int from_index, int to_index);
  void pull_words(const Word* group, std::size_t chunk_in_group, Word* out) const;
  void apply_with_swaps(const Word* words, int parity, Word* out) const;

  int tiles_;
  std::size_t chunk_words_;
  bool words_first_;  // The tile moves toward the end.
  std::vector<int>
      swaps_;           // In order: indexes among the last five tiles, or -1 for the one before.
  int word_swaps_ = 0;  // How many swaps the move of words stands for.
  // A group is the chunks that share the tiles before the move, and so map onto themselves.
  std::size_t chunks_per_group_ = 1;
  std::size_t run_words_ = 0;           // That stay together.
  std::vector<std::uint32_t> origins_;  // For each run of a group, the word that it comes from.
};

}  // namespace tilebase
