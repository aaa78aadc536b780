// Where databases are kept, by the XDG Base Directory Specification.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace tilebase {

/// The user's data directory, where gendb writes by default. Nothing if HOME is not set.
std::optional<std::filesystem::path> get_data_directory();

/// $TILEBASE_PATH, the user's data directory, and then the system's.
std::vector<std::filesystem::path> get_search_directories();

}  // namespace tilebase
