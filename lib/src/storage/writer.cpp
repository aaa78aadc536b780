#include "storage/writer.hpp"

#include <map>
#include <mutex>
#include <tilebase/error.hpp>
#include <utility>

#include "platform/parallel.hpp"

namespace tilebase {

BlockWriter::BlockWriter(std::unique_ptr<Sink> sink, const format::Layout& layout)
    : sink_(std::move(sink)),
      layout_(layout),
      written_(format::get_first_frame_offset(layout.blocks)) {}

void BlockWriter::append(std::size_t count, unsigned threads, const Fill& fill, Coding coding) {
  constexpr std::size_t kBlocksPerTask = 32;
  std::mutex mutex;
  std::map<std::size_t, std::vector<Frame>> waiting;  // Frames that wait for earlier blocks.
  std::size_t appended = 0;
  run_in_parallel(threads, count, kBlocksPerTask, [&](std::size_t first, std::size_t last) {
    Compressor compressor(coding);
    std::vector<std::uint8_t> bytes(layout_.block_size);
    std::vector<Frame> frames;
    for (std::size_t block = first; block < last; ++block) {
      fill(block, bytes);
      frames.push_back(compressor.compress(bytes));
    }
    const std::scoped_lock lock(mutex);
    waiting[first] = std::move(frames);
    while (const auto next = waiting.extract(appended)) {
      append(next.mapped());
      appended += next.mapped().size();
    }
  });
}

void BlockWriter::append(std::span<const Frame> frames) {
  constexpr std::size_t kWriteSize = 1 << 20;
  for (const Frame& frame : frames) {
    pending_.append_range(frame);
    const std::uint64_t end = written_ + pending_.size();
    if (!std::in_range<std::uint32_t>(end)) {
      throw InputError("the database would have at least " + format_count(end, "byte") +
                       "; format version 1 supports up to " + format_number(UINT32_MAX));
    }
    index_.push_back({.end = static_cast<std::uint32_t>(end), .checksum = format::checksum(frame)});
    if (pending_.size() >= kWriteSize) write_pending();
  }
}

std::uint64_t BlockWriter::commit() {
  write_pending();
  const auto index = std::as_bytes(std::span(index_));
  const format::Header header = format::make_header(layout_, format::checksum(index));
  sink_->write(sizeof header, index);
  sink_->write(0, std::as_bytes(std::span(&header, 1)));
  sink_->commit();
  return written_;
}

void BlockWriter::write_pending() {
  sink_->write(written_, pending_);
  written_ += pending_.size();
  pending_.clear();
}

}  // namespace tilebase
