// The blocks of one tablebase file in memory, each loaded on first use. Thread-safe.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

#include "platform/mutex.hpp"
#include "platform/page_array.hpp"
#include "tablebase/table_file.hpp"

namespace tilebase {

class BlockCache {
 public:
  explicit BlockCache(std::unique_ptr<Source> source);

  [[nodiscard]] const BlockReader& file() const { return reader_; }
  [[nodiscard]] const Geometry& geometry() const { return geometry_; }

  /// A function from a block's number to its entries, which are valid for the life of this object.
  /// A loop keeps it in registers, where an atomic load would make it read members again.
  [[nodiscard]] auto blocks() const {
    return [this, loaded = blocks_.data()](std::size_t number) {
      const std::uint8_t* const entries = loaded[number].load(std::memory_order_acquire);
      if (entries != nullptr) [[likely]] {
        return entries;
      }
      return load(number);
    };
  }
  [[nodiscard]] const std::uint8_t* block(std::size_t number) const { return blocks()(number); }

 private:
  [[gnu::cold]] const std::uint8_t* load(std::size_t number) const;

  BlockReader reader_;
  Geometry geometry_;
  mutable ForkSafeMutex mutex_;  // Guards all below but `blocks_`.
  mutable std::unique_ptr<BlockReader::Workspace> workspace_;
  mutable PageArray<std::uint8_t>
      memory_;                    // Filled in the order of loading, so it is never sparse.
  mutable std::size_t slot_ = 0;  // Of `memory_`, for the last block that was tried.
  mutable std::size_t last_tried_ = 0;
  mutable std::vector<std::atomic<const std::uint8_t*>> blocks_;
};

}  // namespace tilebase
