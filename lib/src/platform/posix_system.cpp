#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <new>
#include <thread>
#include <vector>

#include "platform/system.hpp"

namespace tilebase {

int get_process_id() { return ::getpid(); }

unsigned count_usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores; ::sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

void run_on_threads(unsigned threads, const std::function<void(unsigned)>& work) {
  std::vector<std::future<void>> helpers;
  for (unsigned thread = 1; thread < threads; ++thread) {
    // With both policies, a thread that the system refuses is not an error.
    helpers.push_back(
        std::async(std::launch::async | std::launch::deferred, std::cref(work), thread));
  }
  work(0);
  for (std::future<void>& helper : helpers) helper.get();
}

void sleep_for_microseconds(int microseconds) {
  std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
}

void* allocate_pages(std::size_t bytes) {
  void* const pages =
      ::mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) throw std::bad_alloc();
  return pages;
}

void free_pages(void* pages, std::size_t bytes) { ::munmap(pages, bytes); }

void advise_huge_pages([[maybe_unused]] void* pages, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  ::madvise(pages, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace tilebase
