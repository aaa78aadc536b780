// Reads a block file. All data is validated, and no size in the file is trusted.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "storage/codec.hpp"
#include "storage/format.hpp"

namespace tilebase {

class BlockReader {
 public:
  /// What each thread needs for reading. It keeps nothing of one block for the next.
  struct Workspace {
    Frame frame;
    Decompressor decompressor;
  };

  /// Checks the header, the index and the length of the file.
  explicit BlockReader(std::unique_ptr<Source> source);

  [[nodiscard]] const format::Layout& layout() const { return layout_; }
  [[nodiscard]] std::string name() const { return source_->name(); }
  [[nodiscard]] std::uint64_t bytes() const { return index_.back().end; }

  /// Fills `out`, of the block size.
  void read_block(std::size_t block, std::span<std::uint8_t> out, Workspace& workspace) const;

  /// Throws DamagedDatabase with the file's name, the cause and the remedy.
  [[noreturn]] void throw_damaged(const std::string& cause) const;

 private:
  [[nodiscard]] format::Header read_header(std::uint64_t file_size) const;
  void read_index(const format::Header& header, std::uint64_t file_size);

  std::unique_ptr<Source> source_;
  format::Layout layout_;
  std::vector<format::IndexEntry> index_;
};

}  // namespace tilebase
