// Retrograde BFS from a goal, on bitsets of states, one for each cell of the blank.
//
// The blank changes checkerboard color with every move, so a level touches half of the sets, and a
// state's neighbors lie one level before or after it. The next level is therefore the neighbors of
// this one minus the previous level, which the set still holds: no closed list is needed.
//
// Each chunk reads the sets of the other color and writes only itself, so threads share a level
// without locks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "platform/page_array.hpp"
#include "tablebase/generator/vertical_move.hpp"
#include "tablebase/geometry.hpp"

namespace tilebase {

class TablebaseBfs {
 public:
  TablebaseBfs(const Geometry& geometry, unsigned threads);

  /// Begins the search for a table, once every block of the last has been taken.
  void start(int table);
  /// Finds the states one move further out. Returns false where there are none.
  bool advance();
  /// The distance of the last states found.
  [[nodiscard]] int depth() const { return depth_; }

  /// Encodes a block, counted within the finished table. Threads may take different blocks.
  void take_block(std::size_t block, std::span<std::uint8_t> entries);

 private:
  struct Arrival {
    Cell from;
    VerticalMove move;
  };

  [[nodiscard]] std::size_t slot(Cell cell, std::size_t chunk) const;
  [[nodiscard]] Word* frontier(Cell cell, std::size_t chunk) const;
  [[nodiscard]] Word* plane(int row, std::size_t chunk, int bit) const;
  [[nodiscard]] int get_first_plane(int col) const {
    return (col == 0 ? geometry_.width() : col) - 1;
  }
  bool advance_chunks(std::size_t first, std::size_t last);
  bool advance_chunk(Cell cell, std::size_t chunk);
  void record(Cell cell, std::size_t chunk, int distance);
  void encode_increases(int row, std::span<Chunk> planes) const;

  Geometry geometry_;
  std::size_t chunks_;  // In a set.
  std::size_t chunk_words_;
  unsigned threads_;
  std::vector<std::vector<Arrival>> arrivals_;  // By cell.
  PageArray<Word> frontiers_;
  std::vector<std::uint8_t> occupied_;  // Whether each chunk of a frontier holds any state.
  PageArray<Word> planes_;              // The table so far, a bitset for each bit of an entry.
  Cell goal_;
  int depth_ = 0;
};

}  // namespace tilebase
