// Database files, read without the Solver, which would use a PDB file only where that pays.
#pragma once

#include <algorithm>

#include "search/pdb_search.hpp"
#include "storage/writer.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"

namespace tilebase::test {

inline std::vector<std::uint8_t> read_blocks(const fs::path& file) {
  const BlockReader reader(open_file(file));
  BlockReader::Workspace workspace;
  const std::size_t block_size = reader.layout().block_size;
  std::vector<std::uint8_t> bytes(reader.layout().blocks * block_size);
  for (std::size_t block = 0; block < reader.layout().blocks; ++block) {
    reader.read_block(block, {&bytes[block * block_size], block_size}, workspace);
  }
  return bytes;
}

/// Writes `bytes` under valid checksums, with the layout of the file `model`.
inline void write_blocks(const fs::path& file, const fs::path& model,
                         std::span<const std::uint8_t> bytes) {
  const format::Layout layout = BlockReader(open_file(model)).layout();
  BlockWriter writer(create_file(file), layout);
  writer.append(layout.blocks, 1, [&](std::size_t block, std::span<std::uint8_t> out) {
    std::copy_n(&bytes[block * out.size()], out.size(), out.begin());
  });
  writer.commit();
}

/// Searches with the file's tables from the first node on.
class FileSearch {
 public:
  FileSearch(Shape shape, const fs::path& file)
      : pdbs_(shape, [file] { return std::make_unique<BlockReader>(open_file(file)); }, 1) {}

  [[nodiscard]] int distance(Board start, Board goal) const {
    REQUIRE(pdbs_.has_file());
    const PdbLookups& lookups = pdbs_.get_lookups(goal, PdbTier::file, [] {});
    NodeCounter counter;
    const auto search = make_pdb_search(lookups, pdbs_.get_pruner(goal.shape(), {}, 8),
                                        Problem::make(start, goal), SearchMode::first_path);
    return run_ida_star(*search, {}, counter).bound;
  }

 private:
  PdbCache pdbs_;
};

}  // namespace tilebase::test
