#include "bench/report.hpp"

#include <iostream>
#include <tilebase/version.hpp>

#include "bench/measure.hpp"

namespace tilebase::bench {
namespace {

void print_row(const std::string& work, const std::string& ours, const std::string& baseline,
               const std::string& ratio, const std::string& goal, bool met) {
  std::cout << "| " << work << " | " << ours << " | " << baseline << " | " << ratio << " | " << goal
            << (met ? "" : " MISSED") << " |\n";
}

}  // namespace

void print_heading() {
  std::cout << "| Work | tilebase (" << code_path()
            << ") | Baseline | Ratio | Goal |\n|---|---|---|---|---|\n";
}

void faster(const std::string& work, double ours, double baseline, double goal) {
  print_row(work, as_time(ours), as_time(baseline), format_three_digits(baseline / ours) + "x",
            format_three_digits(goal) + "x", baseline / ours >= goal);
}

void at_most(const std::string& work, double value, double limit, const std::string& unit) {
  print_row(work, format_three_digits(value) + unit, "", "", format_three_digits(limit) + unit,
            value <= limit);
}

void within(const std::string& work, double ours, double baseline, double limit) {
  print_row(work, as_time(ours), as_time(baseline), format_three_digits(ours / baseline) + " of it",
            format_three_digits(limit) + " of it", ours / baseline <= limit);
}

}  // namespace tilebase::bench
