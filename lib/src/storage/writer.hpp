// Writes a file of blocks.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "platform/files.hpp"
#include "storage/codec.hpp"
#include "storage/format.hpp"

namespace tilebase {

class BlockWriter {
 public:
  /// Puts a block into the span, by its number among those being appended.
  using Fill = std::function<void(std::size_t, std::span<std::uint8_t>)>;

  BlockWriter(std::unique_ptr<Sink> sink, const format::Layout& layout);

  /// Adds the next `count` blocks, which are filled and compressed on up to `threads` threads.
  void append(std::size_t count, unsigned threads, const Fill& fill,
              Coding coding = Coding::huffman);
  void append(std::span<const Frame> frames);
  /// After the last block, gives the file its name. Returns its size.
  std::uint64_t commit();

 private:
  void write_pending();

  std::unique_ptr<Sink> sink_;
  format::Layout layout_;
  std::vector<format::IndexEntry> index_;
  std::vector<std::byte> pending_;
  std::uint64_t written_;
};

}  // namespace tilebase
