// The rows of a Markdown table of goals. One that is not met is marked.
#pragma once

#include <string>

namespace tilebase::bench {

void print_heading();
void faster(const std::string& work, double ours, double baseline, double goal);
void at_most(const std::string& work, double value, double limit, const std::string& unit);
void within(const std::string& work, double ours, double baseline, double limit);

}  // namespace tilebase::bench
