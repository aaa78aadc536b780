// With files.hpp, the library's interface to the operating system. posix_*.cpp implement it, and
// bare.cpp does so for systems without threads or files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

namespace tilebase {

/// Empty where the variable is not set.
std::string_view get_environment_variable(const char* name);

/// Never 0, and different in the child of a fork.
int get_process_id();

/// The cores that this process may run on.
unsigned count_usable_cores();

/// Calls work(0) on this thread, and work(1) and so on on others, as far as the system has them.
/// An exception reaches the caller once all have stopped.
void run_on_threads(unsigned threads, const std::function<void(unsigned)>& work);

/// Used only where a blocking wait would not be fork-safe.
void sleep_for_microseconds(int microseconds);

/// From an arbitrary origin.
double get_monotonic_seconds();

std::uint64_t get_random_seed();

/// Zeros that cost memory only where they are written. Throws std::bad_alloc.
void* allocate_pages(std::size_t bytes);
void free_pages(void* pages, std::size_t bytes);
/// Advises that most of these pages will be used, so that huge pages save page faults and TLB
/// misses.
void advise_huge_pages(void* pages, std::size_t bytes);

}  // namespace tilebase
