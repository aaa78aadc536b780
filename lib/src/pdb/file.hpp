// The PDBs of one size in a block file, as docs/format.md specifies it.
#pragma once

#include <array>
#include <memory>
#include <tilebase/generate.hpp>
#include <vector>

#include "pdb/partition.hpp"
#include "platform/lazy.hpp"
#include "storage/reader.hpp"

namespace tilebase {

inline constexpr std::size_t kPdbBlockSize = 1 << 16;

/// Fills `out` with consecutive blocks.
void read_pdb_blocks(const BlockReader& file, std::size_t first_block, std::span<std::uint8_t> out,
                     unsigned thread_count);

/// The indexes of one canonical shape, each built on first use.
class PatternIndexes {
 public:
  explicit PatternIndexes(Shape shape) : shape_(shape) {}

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] const PatternIndex& get_index(Pattern pattern) const;

 private:
  Shape shape_;
  mutable std::array<BlockingLazy<PatternIndex>, kMaxPatternTiles + 1> by_tiles_;
};

/// The partitions that a file records, for goals with the blank in a corner. If there are none, the
/// format fixes one for each goal.
using RecordedPartitions = std::vector<Partition>;

class PdbFile {
 public:
  /// `indexes` must be of the file's size, and outlive this. Throws DamagedDatabase.
  PdbFile(std::unique_ptr<BlockReader> reader, const PatternIndexes& indexes);

  [[nodiscard]] const BlockReader& reader() const { return *reader_; }
  [[nodiscard]] const RecordedPartitions& get_recorded_partitions() const { return recorded_; }
  /// Those for a goal with this canonical blank, which may be none.
  [[nodiscard]] std::vector<Partition> get_partitions(int blank) const;
  /// For one of their patterns, with every block checked.
  [[nodiscard]] std::unique_ptr<PatternDatabase> read_pdb(Pattern pattern, unsigned threads) const;

 private:
  std::unique_ptr<BlockReader> reader_;
  const PatternIndexes& indexes_;
  RecordedPartitions recorded_;
};

/// The summaries lack only the name of the file.
DatabaseSummary generate_pdb_file(Shape shape, std::unique_ptr<Sink> sink,
                                  const WorkOptions& options,
                                  const RecordedPartitions& recorded = {});
DatabaseSummary verify_pdb_file(std::unique_ptr<BlockReader> reader, const WorkOptions& options);

}  // namespace tilebase
