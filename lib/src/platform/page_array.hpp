// A large array that starts as zeros and costs memory only where it is written.
#pragma once

#include <cstddef>

#include "platform/system.hpp"

namespace tilebase {

template <typename Item>
class PageArray {
 public:
  explicit PageArray(std::size_t size)
      : bytes_(size * sizeof(Item)), memory_(allocate_pages(bytes_)) {}
  PageArray(const PageArray&) = delete;
  PageArray& operator=(const PageArray&) = delete;
  ~PageArray() { free_pages(memory_, bytes_); }

  void advise_huge_pages() { tilebase::advise_huge_pages(memory_, bytes_); }

  [[nodiscard]] Item* data() const { return static_cast<Item*>(memory_); }
  Item& operator[](std::size_t index) const { return data()[index]; }

 private:
  std::size_t bytes_;
  void* memory_;
};

}  // namespace tilebase
