#include "bench/measure.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <sstream>
#include <stdexcept>
#include <vector>

#include "common/output.hpp"

namespace tilebase::bench {
namespace {

constexpr double kBudgetSeconds = 0.4;

double time_repeats(const std::function<void()>& work, int repeats) {
  const auto began = std::chrono::steady_clock::now();
  for (int i = 0; i < repeats; ++i) work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count() / repeats;
}

Usage run_stopwatch(const std::string& command, const std::filesystem::path& input, int runs) {
  const std::string line = "PATH='" TOOL_DIRECTORY "':$PATH; stopwatch " + std::to_string(runs) +
                           " '" + input.string() + "' " + command;
  std::FILE* const report = ::popen(line.c_str(), "r");
  std::array<char, 100> text{};
  if (report == nullptr || std::fgets(text.data(), text.size(), report) == nullptr ||
      ::pclose(report) != 0) {
    throw std::runtime_error("this failed: " + command);
  }
  Usage usage;
  std::istringstream(text.data()) >> usage.wall >> usage.cpu >> usage.bytes;
  return usage;
}

}  // namespace

double time_call(const std::function<void()>& work) {
  constexpr int kSamples = 5;
  if (time_repeats(work, 1) > kBudgetSeconds) return time_repeats(work, 1);
  const double repeats = kBudgetSeconds / kSamples / time_repeats(work, 1);
  std::array<double, kSamples> samples{};
  for (double& sample : samples) {
    sample = time_repeats(work, static_cast<int>(std::clamp(repeats, 1.0, 1e4)));
  }
  std::ranges::sort(samples);
  return samples[kSamples / 2];
}

Usage time_once(const std::string& command, const std::filesystem::path& input) {
  return run_stopwatch(command, input, 1);
}

Usage time_process(const std::string& command, const std::filesystem::path& input) {
  const Usage first = run_stopwatch(command, input, 1);
  if (first.wall > 10 * kBudgetSeconds) return first;
  return run_stopwatch(command, input,
                       static_cast<int>(std::clamp(kBudgetSeconds / first.wall, 3.0, 500.0)));
}

std::string format_three_digits(double number) {
  return std::format("{:.{}f}", number, (number < 9.995 ? 1 : 0) + (number < 99.95 ? 1 : 0));
}

std::string as_time(double seconds) {
  for (const char* unit : {" s", " ms", " us"}) {
    if (seconds >= 1) return format_three_digits(seconds) + unit;
    seconds *= 1000;
  }
  return format_three_digits(seconds) + " ns";
}

}  // namespace tilebase::bench
