#include "tablebase/block_cache.hpp"

#include <mutex>
#include <utility>

namespace tilebase {
namespace {

/// A few queries should not pay for clearing a huge page, and a batch should not go without.
constexpr std::size_t kBlocksBeforeHugePages = 64;

}  // namespace

BlockCache::BlockCache(std::unique_ptr<Source> source)
    : reader_(std::move(source)),
      geometry_(get_geometry(reader_)),
      memory_(geometry().blocks() * geometry().block_size()),
      blocks_(geometry().blocks()) {}

const std::uint8_t* BlockCache::load(std::size_t number) const {
  const std::scoped_lock lock(mutex_);
  if (const std::uint8_t* const entries = blocks_[number].load(std::memory_order_relaxed)) {
    return entries;
  }
  const std::size_t size = geometry().block_size();
  // The last load is counted only now, so that a failed or fork-interrupted load uses no slot.
  if (blocks_[last_tried_].load(std::memory_order_relaxed) == &memory_[slot_ * size]) ++slot_;
  if (slot_ == kBlocksBeforeHugePages) memory_.advise_huge_pages();
  last_tried_ = number;
  std::uint8_t* const entries = &memory_[slot_ * size];
  // Moved out while in use, so that the child of a fork never sees it half updated.
  auto workspace = workspace_ ? std::move(workspace_) : std::make_unique<BlockReader::Workspace>();
  read_entries(reader_, geometry_, number, {entries, size}, *workspace);
  workspace_ = std::move(workspace);
  blocks_[number].store(entries, std::memory_order_release);
  return entries;
}

}  // namespace tilebase
