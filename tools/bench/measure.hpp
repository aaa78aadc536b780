// Clocks for calls and for whole processes.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace tilebase::bench {

/// The median seconds of one call, after one call to warm up.
double time_call(const std::function<void()>& work);

struct Usage {
  double wall = 0;
  double cpu = 0;
  double bytes = 0;
};

/// Runs `command` as a shell would split it, with the built tools first on the path.
/// Quick commands run many times, and the result is the median.
Usage time_process(const std::string& command, const std::filesystem::path& input = "/dev/null");

Usage time_once(const std::string& command, const std::filesystem::path& input = "/dev/null");

/// Such as "12.3 ns", to three digits.
std::string as_time(double seconds);
std::string format_three_digits(double number);

/// Keeps the compiler from dropping the work that made `value`.
inline void keep(const auto& value) { asm volatile("" : : "g"(&value) : "memory"); }

}  // namespace tilebase::bench
