// The rules of docs/architecture.md for what may include what.
#include <algorithm>

#include "support/checks.hpp"
#include "support/files.hpp"

namespace tilebase::test {
namespace {

const std::vector<std::string> kLayers{"util",      "platform", "domain",    "notation",
                                       "input",     "storage",  "tablebase", "pdb",
                                       "heuristic", "search",   "solver",    "analysis"};

void check_line(std::size_t layer, const std::string& line) {
  if (line.starts_with("#include \"")) {
    const std::string directory = line.substr(10, line.find('/') - 10);
    CHECK(std::ranges::count(std::span(kLayers).first(layer + 1), directory) == 1);
    if (kLayers[layer] == "storage") {
      CHECK((directory == "util" || directory == "platform" || directory == "storage"));
    }
  }
  for (const char* system : {"<sys/", "<unistd", "<fcntl", "<thread", "<future", "<chrono"}) {
    CHECK((kLayers[layer] == "platform" || !line.contains(system)));
  }
  // No string names a flag of the tools.
  CHECK(line.find("--", line.find('"')) >= line.rfind('"'));
}

TEST_CASE("each directory includes only those before it, and names no system header or flag") {
  int files = 0;
  for (const fs::path& directory : fs::directory_iterator(get_project_file("lib/src"))) {
    const std::size_t layer =
        std::ranges::find(kLayers, directory.filename().string()) - kLayers.begin();
    REQUIRE(layer < kLayers.size());
    for (const fs::path& file : fs::recursive_directory_iterator(directory)) {
      if (fs::is_directory(file)) continue;
      for (const std::string& line : split(read_file(file), '\n')) {
        INFO(file.string(), ": ", line);
        check_line(layer, line);
      }
      ++files;
    }
  }
  CHECK(files > 50);
}

}  // namespace
}  // namespace tilebase::test
