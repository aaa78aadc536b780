#include <iostream>
#include <map>
#include <string_view>
#include <tilebase/error.hpp>
#include <vector>

#include "bench/bench.hpp"
#include "common/program.hpp"

int main(int argc, char** argv) {
  using namespace tilebase;
  return tools::run_program("bench", [&](tools::Output& out) {
    const std::string_view what = argc > 1 ? argv[1] : "";
    static const std::map<std::string_view, void (*)()> kReports{
        {"efforts", bench::print_efforts},
        {"interfaces", bench::print_interfaces},
        {"multi-tile", bench::print_multi_tile},
        {"narrow", bench::print_narrow},
        {"reach", bench::print_large_reach}};
    static const std::map<std::string_view, void (*)(const std::filesystem::path&)> kPathReports{
        {"fifteen", bench::print_fifteen},
        {"goals", bench::print_goals},
        {"matrix", bench::print_matrix},
        {"twenty-four", bench::print_twenty_four}};
    std::cout << std::unitbuf;
    if (what == "baseline" && argc == 2) {
      out << bench::time_textbook_lookup() << '\n';
    } else if (what == "solver-baseline" && argc == 2) {
      out << bench::time_textbook_solver() << '\n';
    } else if (kPathReports.contains(what) && argc == 3) {
      kPathReports.at(what)(argv[2]);
    } else if ((what == "fifteen" || what == "twenty-four") && argc == 2) {
      kPathReports.at(what)({});
    } else if (what == "solve" && argc >= 3) {
      bench::print_solve(std::stoi(argv[2]),
                         std::vector<std::filesystem::path>(argv + 3, argv + argc));
    } else if (kReports.contains(what) && argc == 2) {
      kReports.at(what)();
    } else {
      throw InputError(
          "usage: bench goals DATA_DIRECTORY | matrix DATA_DIRECTORY | fifteen [HARDEST] | narrow "
          "| twenty-four [LIST] | reach | multi-tile | "
          "solve EFFORT [LIST...] | efforts | interfaces | baseline | solver-baseline");
    }
    return tools::Status::answered;
  });
}
