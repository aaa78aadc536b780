// An atomically replaced file.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <string>
#include <system_error>
#include <tilebase/error.hpp>

#include "platform/directories.hpp"
#include "platform/files.hpp"

namespace tilebase {
namespace {

namespace fs = std::filesystem;

/// New ancestors of the user's data directory are private, as the XDG specification requires.
std::error_code create_missing_directories(const fs::path& directory) {
  std::error_code error;
  const bool own = directory == fs::weakly_canonical(get_data_directory().value_or(""), error);
  fs::path so_far;
  for (const fs::path& part : directory) {
    so_far /= part;
    if (fs::exists(so_far, error)) continue;
    if (::mkdir(so_far.c_str(), own ? 0700 : 0777) != 0 && errno != EEXIST) {
      return {errno, std::generic_category()};
    }
  }
  return {};
}

class AtomicFile final : public Sink {
 public:
  /// Creates a temporary file beside `path`.
  explicit AtomicFile(const fs::path& path);
  /// Removes the temporary file, unless it was committed.
  ~AtomicFile() override;

  void write(std::uint64_t offset, std::span<const std::byte> bytes) override;
  /// Syncs the data before the rename.
  void commit() override;

 private:
  [[noreturn]] void fail(int code) const;

  fs::path path_;
  fs::path temporary_;
  int descriptor_ = -1;
};

AtomicFile::AtomicFile(const fs::path& path) : path_(path) {
  std::error_code error;
  // The rename would replace a link or a device, not write through it.
  fs::path target = fs::weakly_canonical(fs::absolute(path, error), error);
  if (error) fail(error.value());
  while (fs::is_symlink(target, error)) {
    target = target.parent_path() / fs::read_symlink(target);  // A dangling link.
  }
  path_ = target;
  if (fs::is_other(path_, error)) {
    throw InputError(printable(path_.string()) + " is not a regular file");
  }
  error = create_missing_directories(path_.parent_path());
  if (error) fail(error.value());

  // mkstemp would ignore the umask and leave the database readable by its owner alone.
  for (int attempt = 0; descriptor_ < 0; ++attempt) {
    temporary_ = path_.string() + '.' + std::to_string(::getpid() + attempt) + ".tmp";
    descriptor_ = ::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) fail(errno);
  }
  if (const fs::file_status old = fs::status(path_, error); !error) {
    fs::permissions(temporary_, old.permissions(), error);
  }
}

AtomicFile::~AtomicFile() {
  ::close(descriptor_);
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void AtomicFile::write(std::uint64_t offset, std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t put =
        ::pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (put < 0 && errno == EINTR) continue;
    if (put < 0) fail(errno);
    offset += put;
    bytes = bytes.subspan(put);
  }
#ifdef __linux__
  ::sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);  // So that commit() need not wait.
#endif
}

void AtomicFile::commit() {
  if (::fsync(descriptor_) != 0 || ::rename(temporary_.c_str(), path_.c_str()) != 0) fail(errno);
  temporary_.clear();
  // Until its directory is on the disk too, a power cut could undo the rename. A directory that may
  // be written but not read cannot be synced, and EINVAL means a file system with nothing to sync.
  const int directory = ::open(path_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (directory < 0) return;
  const int code = ::fsync(directory) == 0 ? 0 : errno;
  ::close(directory);
  if (code != 0 && code != EINVAL) fail(code);
}

void AtomicFile::fail(int code) const {
  throw IoError("cannot write " + printable(path_.string()), code, {path_.string()});
}

}  // namespace

std::unique_ptr<Sink> create_file(const fs::path& path) {
  return std::make_unique<AtomicFile>(path);
}

}  // namespace tilebase
