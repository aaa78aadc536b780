// Files for the tests.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "bench/temporary_directory.hpp"

namespace tilebase::test {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path);
void write_file(const fs::path& path, std::string_view bytes);
std::vector<std::string> split(std::string_view text, char delimiter);
/// A file of the project, from its top directory.
fs::path get_project_file(const std::string& name);

using bench::TemporaryDirectory;
/// What the directory holds, in order.
std::vector<std::string> list_names(const TemporaryDirectory& temporary);

}  // namespace tilebase::test
