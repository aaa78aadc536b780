#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>

namespace tilebase {

/// A vector whose elements are written first and counted afterwards, so that a filter needs no
/// branch. `Node` must be trivial.
template <typename Node>
class NodeBuffer {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] Node& operator[](std::size_t index) const { return nodes_[index]; }
  [[nodiscard]] std::span<Node> get_span() const { return {nodes_.get(), size_}; }

  /// Returns writable space for `count` nodes after the last. Invalidates all pointers.
  Node* reserve_back(std::size_t count) {
    if (size_ + count > capacity_) [[unlikely]] {
      grow(2 * (size_ + count));
    }
    return nodes_.get() + size_;
  }
  /// The first `size` nodes must have been written.
  void set_size(std::size_t size) { size_ = size; }
  void push_back(const Node& node) {
    *reserve_back(1) = node;
    ++size_;
  }

 private:
  [[gnu::noinline]] void grow(std::size_t capacity) {
    auto larger = std::make_unique_for_overwrite<Node[]>(capacity);  // NOLINT(*-avoid-c-arrays)
    std::copy_n(nodes_.get(), size_, larger.get());
    nodes_ = std::move(larger);
    capacity_ = capacity;
  }

  std::unique_ptr<Node[]> nodes_;  // NOLINT(*-avoid-c-arrays): a vector would zero its elements.
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace tilebase
