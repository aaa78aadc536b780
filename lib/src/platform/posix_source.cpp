#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <tilebase/error.hpp>

#include "platform/files.hpp"

namespace tilebase {
namespace {

/// Reads with pread: a mapped file that shrinks would kill the caller with SIGBUS.
class FileSource final : public Source {
 public:
  explicit FileSource(const std::filesystem::path& path)
      : name_(printable(path.string())),
        // Without O_NONBLOCK, opening a pipe by mistake would wait for a writer.
        descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
    if (descriptor_ >= 0) return;
    const int code = errno;
    if (code == ENOENT) {
      throw MissingDatabase(name_ + " does not exist", {}, {name_});
    }
    throw IoError("cannot open " + name_, code, {name_});
  }
  ~FileSource() override { ::close(descriptor_); }

  [[nodiscard]] std::string name() const override { return name_; }

  [[nodiscard]] std::uint64_t size() const override {
    struct stat status{};
    if (::fstat(descriptor_, &status) != 0) fail(errno);
    if (!S_ISREG(status.st_mode)) {
      throw DamagedDatabase(name_ + " is not a regular file", {}, {name_});
    }
    return static_cast<std::uint64_t>(status.st_size);
  }

  [[nodiscard]] bool read(std::uint64_t offset, std::span<std::byte> out) const override {
    while (!out.empty()) {
      const ssize_t got = ::pread(descriptor_, out.data(), out.size(), static_cast<off_t>(offset));
      if (got == 0) return false;
      if (got < 0 && errno == EINTR) continue;
      if (got < 0) fail(errno);
      offset += got;
      out = out.subspan(got);
    }
    return true;
  }

 private:
  [[noreturn]] void fail(int code) const { throw IoError("cannot read " + name_, code, {name_}); }

  std::string name_;
  int descriptor_;
};

}  // namespace

std::unique_ptr<Source> open_file(const std::filesystem::path& path) {
  return std::make_unique<FileSource>(path);
}

PathKind get_path_kind(const std::filesystem::path& path) {
  struct stat status{};
  if (::stat(path.c_str(), &status) == 0) {
    return S_ISDIR(status.st_mode) ? PathKind::directory : PathKind::other;
  }
  return errno == ENOENT || errno == ENOTDIR ? PathKind::absent : PathKind::other;
}

}  // namespace tilebase
