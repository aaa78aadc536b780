#include "storage/codec.hpp"

#include <zstd.h>

#include <array>
#include <cstring>
#include <new>
#include <utility>

namespace tilebase {
namespace {

/// Nearly all of the saving comes from zstd's Huffman coder, so it barely looks for repeats.
constexpr std::array<std::pair<ZSTD_cParameter, int>, 4> kSettings{{{ZSTD_c_compressionLevel, 1},
                                                                    {ZSTD_c_hashLog, 6},
                                                                    {ZSTD_c_minMatch, 7},
                                                                    {ZSTD_c_checksumFlag, 1}}};

/// zstd checks a content checksum only where the frame has one (RFC 8878, section 3.1.1.1.1).
bool has_content_checksum(std::span<const std::byte> frame) {
  std::uint32_t magic = 0;
  if (frame.size() <= sizeof magic) return false;
  std::memcpy(&magic, frame.data(), sizeof magic);
  return magic == ZSTD_MAGICNUMBER && (frame[sizeof magic] & std::byte{4}) != std::byte{};
}

template <typename Context>
Context* get_context(std::shared_ptr<void>& cached, Context* (*create)(),
                     std::size_t (*free)(Context*)) {
  if (!cached) cached.reset(create(), free);
  if (!cached) throw std::bad_alloc();
  return static_cast<Context*>(cached.get());
}

}  // namespace

std::size_t get_max_frame_size(std::size_t block_size) { return ZSTD_compressBound(block_size); }

Frame Compressor::compress(std::span<const std::uint8_t> block) {
  ZSTD_CCtx* const context = get_context(context_, ZSTD_createCCtx, ZSTD_freeCCtx);
  for (const auto& [name, value] : kSettings) ZSTD_CCtx_setParameter(context, name, value);
  // Below level 0, zstd leaves the Huffman coder out.
  if (coding_ == Coding::plain) ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, -1);
  buffer_.resize(get_max_frame_size(block.size()));
  // Only ZSTD_compress2 honors the parameters. With this much room, only memory can run out.
  const std::size_t size =
      ZSTD_compress2(context, buffer_.data(), buffer_.size(), block.data(), block.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {buffer_.data(), buffer_.data() + size};
}

bool Decompressor::decompress(std::span<const std::byte> frame, std::span<std::uint8_t> block) {
  return has_content_checksum(frame) &&
         ZSTD_findFrameCompressedSize(frame.data(), frame.size()) == frame.size() &&
         ZSTD_decompressDCtx(get_context(context_, ZSTD_createDCtx, ZSTD_freeDCtx), block.data(),
                             block.size(), frame.data(), frame.size()) == block.size();
}

}  // namespace tilebase
