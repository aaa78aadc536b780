#include "storage/reader.hpp"

#include <algorithm>
#include <tilebase/error.hpp>
#include <utility>

namespace tilebase {

BlockReader::BlockReader(std::unique_ptr<Source> source) : source_(std::move(source)) {
  const std::uint64_t file_size = source_->size();
  const format::Header header = read_header(file_size);
  layout_ = header.layout;
  if (header.version == 0 || layout_.blocks == 0 || layout_.block_size == 0 ||
      layout_.block_size > format::kMaxBlockSize) {
    throw_damaged("its header has an invalid layout");
  }
  read_index(header, file_size);
}

format::Header BlockReader::read_header(std::uint64_t file_size) const {
  format::Header header{.magic = {}};
  const auto bytes = std::as_writable_bytes(std::span(&header, 1));
  const bool read = source_->read(0, bytes.first(std::min<std::size_t>(file_size, bytes.size())));
  if (header.magic != format::kMagic) {
    throw DamagedDatabase(name() + " is not a tilebase database", {}, {name()});
  }
  if (!read || file_size < sizeof header) throw_damaged("it is truncated within its header");
  // The version comes first, since a later one may lay out the rest of the header differently.
  if (header.version > format::kVersion) {
    throw DamagedDatabase(
        name() + " has format version " + std::to_string(header.version) +
            ", and this release reads up to version " + std::to_string(format::kVersion),
        "upgrade tilebase, or build the file again with " + OptionRef{OptionRef::Name::generate},
        {name()});
  }
  if (header.checksum != format::checksum(header)) throw_damaged("its header fails its checksum");
  return header;
}

void BlockReader::read_index(const format::Header& header, std::uint64_t file_size) {
  if (format::get_first_frame_offset(layout_.blocks) > file_size) {
    throw_damaged("it is truncated within its index");
  }
  index_.resize(layout_.blocks);
  const auto bytes = std::as_writable_bytes(std::span(index_));
  if (!source_->read(sizeof header, bytes)) throw_damaged("it was truncated while in use");
  if (format::checksum(bytes) != header.index_checksum) {
    throw_damaged("its index fails its checksum");
  }
  std::uint64_t begin = format::get_first_frame_offset(index_.size());
  const std::size_t longest = get_max_frame_size(layout_.block_size);
  for (const format::IndexEntry& entry : index_) {
    if (entry.end <= begin || entry.end - begin > longest) {
      throw_damaged("its index has an invalid block length");
    }
    begin = entry.end;
  }
  if (file_size != begin) {
    throw_damaged("it has " + format_count(file_size, "byte") + "; expected " +
                  format_number(begin));
  }
}

void BlockReader::read_block(std::size_t block, std::span<std::uint8_t> out,
                             Workspace& workspace) const {
  const std::size_t begin =
      block == 0 ? format::get_first_frame_offset(index_.size()) : index_[block - 1].end;
  Frame& frame = workspace.frame;
  frame.resize(index_[block].end - begin);
  if (!source_->read(begin, frame)) throw_damaged("it was truncated while in use");
  if (format::checksum(frame) != index_[block].checksum) {
    throw_damaged("block " + std::to_string(block) + " fails its checksum");
  }
  if (!workspace.decompressor.decompress(frame, out)) {
    throw_damaged("block " + std::to_string(block) + " does not decompress");
  }
}

void BlockReader::throw_damaged(const std::string& cause) const {
  throw DamagedDatabase(name() + " is damaged: " + cause,
                        "build it again with " + OptionRef{OptionRef::Name::generate}, {name()});
}

}  // namespace tilebase
