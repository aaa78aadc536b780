// Without files, blocks never leave memory, and so are not compressed.
#include <algorithm>

#include "storage/codec.hpp"

namespace tilebase {

std::size_t get_max_frame_size(std::size_t block_size) { return block_size; }

Frame Compressor::compress(std::span<const std::uint8_t> block) {
  return {std::as_bytes(block).begin(), std::as_bytes(block).end()};
}

bool Decompressor::decompress(std::span<const std::byte> frame, std::span<std::uint8_t> block) {
  if (frame.size() != block.size()) return false;
  std::ranges::copy(frame, std::as_writable_bytes(block).begin());
  return true;
}

}  // namespace tilebase
