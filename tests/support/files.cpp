#include "support/files.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "support/checks.hpp"

namespace tilebase::test {

std::string read_file(const fs::path& path) {
  const std::ifstream in(path, std::ios::binary);
  REQUIRE_MESSAGE(in.good(), path.string());
  std::ostringstream bytes;
  bytes << in.rdbuf();
  return bytes.str();
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

std::vector<std::string> split(std::string_view text, char delimiter) {
  std::istringstream in{std::string(text)};
  std::vector<std::string> parts;
  for (std::string part; std::getline(in, part, delimiter);) parts.push_back(part);
  return parts;
}

fs::path get_project_file(const std::string& name) { return fs::path(SOURCE_DIRECTORY) / name; }

std::vector<std::string> list_names(const TemporaryDirectory& temporary) {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(temporary / "")) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace tilebase::test
