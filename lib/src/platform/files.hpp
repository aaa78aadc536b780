// Bytes to read or write at an offset, in a file or in memory.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tilebase {

/// Many threads may read at once.
class Source {
 public:
  Source() = default;
  Source(const Source&) = delete;
  Source& operator=(const Source&) = delete;
  virtual ~Source() = default;

  /// For messages.
  [[nodiscard]] virtual std::string name() const = 0;
  [[nodiscard]] virtual std::uint64_t size() const = 0;
  /// Returns false where the source ends first.
  [[nodiscard]] virtual bool read(std::uint64_t offset, std::span<std::byte> out) const = 0;
};

class Sink {
 public:
  Sink() = default;
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;
  virtual ~Sink() = default;

  virtual void write(std::uint64_t offset, std::span<const std::byte> bytes) = 0;
  virtual void commit() = 0;
};

/// A path that cannot be examined is `other`: opening it then gives the reason.
enum class PathKind : std::uint8_t { absent, directory, other };
PathKind get_path_kind(const std::filesystem::path& path);

/// Throws MissingDatabase where there is no such file.
std::unique_ptr<Source> open_file(const std::filesystem::path& path);

/// The file appears atomically on commit(). Missing parent directories are created.
std::unique_ptr<Sink> create_file(const std::filesystem::path& path);

/// The bytes must outlive the source, unless `owner` keeps them.
std::unique_ptr<Source> open_bytes(std::span<const std::byte> bytes,
                                   std::shared_ptr<const void> owner = nullptr);

/// `bytes` must outlive the sink.
std::unique_ptr<Sink> create_bytes(std::vector<std::byte>& bytes);

}  // namespace tilebase
