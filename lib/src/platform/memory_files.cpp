#include <algorithm>
#include <utility>

#include "platform/files.hpp"

namespace tilebase {
namespace {

class MemorySource final : public Source {
 public:
  MemorySource(std::span<const std::byte> bytes, std::shared_ptr<const void> owner)
      : bytes_(bytes), owner_(std::move(owner)) {}

  [[nodiscard]] std::string name() const override { return "the built-in database"; }
  [[nodiscard]] std::uint64_t size() const override { return bytes_.size(); }

  [[nodiscard]] bool read(std::uint64_t offset, std::span<std::byte> out) const override {
    if (offset + out.size() > bytes_.size()) return false;
    std::ranges::copy(bytes_.subspan(offset, out.size()), out.begin());
    return true;
  }

 private:
  std::span<const std::byte> bytes_;
  std::shared_ptr<const void> owner_;
};

class MemorySink final : public Sink {
 public:
  explicit MemorySink(std::vector<std::byte>& bytes) : bytes_(bytes) {}

  void write(std::uint64_t offset, std::span<const std::byte> bytes) override {
    bytes_.resize(std::max<std::size_t>(bytes_.size(), offset + bytes.size()));
    std::ranges::copy(bytes, bytes_.data() + offset);
  }
  void commit() override {}

 private:
  std::vector<std::byte>& bytes_;
};

}  // namespace

std::unique_ptr<Source> open_bytes(std::span<const std::byte> bytes,
                                   std::shared_ptr<const void> owner) {
  return std::make_unique<MemorySource>(bytes, std::move(owner));
}

std::unique_ptr<Sink> create_bytes(std::vector<std::byte>& bytes) {
  return std::make_unique<MemorySink>(bytes);
}

}  // namespace tilebase
