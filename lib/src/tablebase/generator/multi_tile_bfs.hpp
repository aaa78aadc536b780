// Retrograde BFS in the multi-tile metric, on the same bitsets as TablebaseBfs.
//
// A horizontal slide is an OR over the sets of a row. The vertical slides of one column and
// direction are a single sweep, which accumulates the frontier as it passes each row. The graph is
// not bipartite, so a closed list is needed.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "platform/page_array.hpp"
#include "tablebase/generator/vertical_move.hpp"

namespace tilebase {

/// Has the interface of TablebaseBfs.
class MultiTileBfs {
 public:
  MultiTileBfs(const Geometry& geometry, unsigned thread_count);

  void start(int table);
  bool advance();
  [[nodiscard]] int depth() const { return depth_; }
  void take_block(std::size_t block, std::span<std::uint8_t> entries) const;

 private:
  [[nodiscard]] Word* get_set(const PageArray<Word>& sets, Cell cell) const {
    return &sets[geometry_.number(cell) * set_words_];
  }
  void sweep_column(int col, Move direction);
  /// Makes the unvisited successors the frontier, and returns whether there are any.
  bool close_chunk(int row, std::size_t chunk, int distance);

  Geometry geometry_;
  unsigned thread_count_;
  std::size_t chunk_words_;
  std::size_t set_words_;
  std::vector<VerticalMove> moves_down_;  // By the upper cell, like the next.
  std::vector<VerticalMove> moves_up_;
  PageArray<Word> frontier_;
  PageArray<Word> successors_;
  PageArray<Word> visited_;
  PageArray<Word> sweep_buffers_;  // Two sets for each column.
  PageArray<std::uint8_t> entries_;
  Cell goal_;
  int depth_ = 0;
};

}  // namespace tilebase
