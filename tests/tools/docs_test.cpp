// Runs the `console` blocks of the manual. "$ " begins a command, "> " carries one on, and the
// other lines are what it prints, where "..." stands for any text.
#include "support/shell.hpp"

namespace tilebase::test {
namespace {

struct Example {
  std::string command;
  std::string printed;
};

std::vector<Example> list_examples(const fs::path& page) {
  std::vector<Example> examples;
  bool inside = false;
  for (const std::string& line : split(read_file(page), '\n')) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({.command = line.substr(2)});
    } else if (inside && line.starts_with("> ")) {
      examples.back().command += '\n' + line.substr(2);
    } else if (inside) {
      examples.back().printed += line + '\n';
    }
  }
  return examples;
}

bool matches(std::string_view text, std::string_view pattern) {
  const std::size_t gap = pattern.find("...");
  if (gap == std::string_view::npos) return text == pattern;
  if (!text.starts_with(pattern.substr(0, gap))) return false;
  for (std::size_t at = gap; at <= text.size(); ++at) {
    if (matches(text.substr(at), pattern.substr(gap + 3))) return true;
  }
  return false;
}

TEST_CASE("the examples in the manual print what they show") {
  std::vector<fs::path> pages(fs::directory_iterator(get_project_file("docs")), {});
  pages.push_back(get_project_file("README.md"));
  int count = 0;
  for (const fs::path& page : pages) {
    const Shell shell;
    for (const Example& example : list_examples(page)) {
      const std::string printed = shell.run("exec 2>&1\n" + example.command).out;
      INFO(page.filename().string(), ": ", example.command, "\nprinted:\n", printed);
      CHECK(matches(printed, example.printed));
      ++count;
    }
  }
  CHECK(count > 30);
}

}  // namespace
}  // namespace tilebase::test
