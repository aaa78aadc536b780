// The database file, as docs/format.md describes it: a header, an index, then a zstd frame for
// each block. The structs below are the bytes on disk.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace tilebase::format {

static_assert(std::endian::native == std::endian::little);

/// The odd bytes catch transfers that strip the high bit or convert line ends.
inline constexpr std::array<std::uint8_t, 8> kMagic{0x89, 'T', 'D', 'B', '\r', '\n', 0x1A, '\n'};
inline constexpr std::uint32_t kVersion = 1;
inline constexpr std::size_t kMaxBlockSize = 1 << 20;

/// The fields that the file's content type determines.
struct Layout {
  std::array<std::uint8_t, 4> label{};  ///< says what the blocks hold
  std::uint32_t blocks = 0;
  std::uint32_t block_size = 0;

  friend bool operator==(const Layout&, const Layout&) = default;
};

struct Header {
  std::array<std::uint8_t, 8> magic = kMagic;
  std::uint32_t version = kVersion;
  Layout layout;
  std::uint64_t index_checksum = 0;
  std::uint64_t checksum = 0;  ///< of the fields above
};
static_assert(sizeof(Header) == 40);

struct [[gnu::packed]] IndexEntry {
  std::uint32_t end;       ///< the offset just past the block's frame
  std::uint64_t checksum;  ///< of the frame, which binds it to this index
};
static_assert(sizeof(IndexEntry) == 12);

/// Every step is a bijection of the state, so damage within one word is always caught.
inline std::uint64_t checksum(std::span<const std::byte> bytes) {
  std::uint64_t state = bytes.size();
  const auto absorb = [&state](const std::byte* from, std::size_t size) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, size);
    state = (state ^ word) * 0x9E37'79B9'7F4A'7C15;
    state ^= state >> 32;
  };
  for (; bytes.size() >= 8; bytes = bytes.subspan(8)) absorb(bytes.data(), 8);
  if (!bytes.empty()) absorb(bytes.data(), bytes.size());
  return state;
}

inline std::uint64_t checksum(const Header& header) {
  return checksum(std::as_bytes(std::span(&header, 1)).first(offsetof(Header, checksum)));
}

inline Header make_header(const Layout& layout, std::uint64_t index_checksum) {
  Header header{.layout = layout, .index_checksum = index_checksum};
  header.checksum = checksum(header);
  return header;
}

constexpr std::size_t get_first_frame_offset(std::size_t blocks) {
  return sizeof(Header) + blocks * sizeof(IndexEntry);
}

}  // namespace tilebase::format
