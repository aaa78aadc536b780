// A temporary directory for the benchmarks and the tests.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>
#include <tilebase/error.hpp>

namespace tilebase::bench {

/// The directory is removed with this object.
class TemporaryDirectory {
 public:
  TemporaryDirectory() {
    std::string name = std::filesystem::temp_directory_path() / "tilebase-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw IoError("cannot make " + name, errno);
    directory_ = name;
  }
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(directory_, ignored);
  }

  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
    return directory_ / name;
  }

 private:
  std::filesystem::path directory_;
};

}  // namespace tilebase::bench
