// The part of system.hpp that standard C++ has everywhere.
#include "platform/system.hpp"

#include <chrono>
#include <cstdlib>
#include <random>

namespace tilebase {

std::string_view get_environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

double get_monotonic_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::uint64_t get_random_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace tilebase
