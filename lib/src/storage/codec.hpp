// A block as a zstd frame with a content checksum. One object serves one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace tilebase {

using Frame = std::vector<std::byte>;

std::size_t get_max_frame_size(std::size_t block_size);

/// Nearly incompressible blocks load much faster without entropy coding.
enum class Coding : std::uint8_t { huffman, plain };

class Compressor {
 public:
  explicit Compressor(Coding coding = Coding::huffman) : coding_(coding) {}
  [[nodiscard]] Frame compress(std::span<const std::uint8_t> block);

 private:
  [[maybe_unused]] Coding coding_;  // A bare build has one coding only.
  Frame buffer_;
  std::shared_ptr<void> context_;
};

class Decompressor {
 public:
  /// Returns false unless `frame` is one checksummed frame that fills `block` exactly.
  [[nodiscard]] bool decompress(std::span<const std::byte> frame, std::span<std::uint8_t> block);

 private:
  std::shared_ptr<void> context_;
};

}  // namespace tilebase
