#include "platform/directories.hpp"

#include <algorithm>
#include <string_view>

#include "platform/system.hpp"

namespace tilebase {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> split_at_colons(std::string_view list) {
  std::vector<fs::path> directories;
  while (!list.empty()) {
    const std::string_view directory = list.substr(0, list.find(':'));
    if (!directory.empty()) directories.emplace_back(directory);
    list.remove_prefix(std::min(list.size(), directory.size() + 1));
  }
  return directories;
}

}  // namespace

// The specification says to ignore relative paths.
std::optional<fs::path> get_data_directory() {
  const fs::path data_home = get_environment_variable("XDG_DATA_HOME");
  if (data_home.is_absolute()) return data_home / "tilebase";
  const fs::path home = get_environment_variable("HOME");
  if (home.empty()) return std::nullopt;
  return home / ".local/share/tilebase";
}

std::vector<fs::path> get_search_directories() {
  std::vector<fs::path> directories = split_at_colons(get_environment_variable("TILEBASE_PATH"));
  if (const std::optional<fs::path> own = get_data_directory()) directories.push_back(*own);
  const std::string_view listed = get_environment_variable("XDG_DATA_DIRS");
  for (const fs::path& shared :
       split_at_colons(listed.empty() ? "/usr/local/share:/usr/share" : listed)) {
    if (shared.is_absolute()) directories.push_back(shared / "tilebase");
  }
  return directories;
}

}  // namespace tilebase
