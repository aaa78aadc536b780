// A system with one thread and no files, such as a web page.
#include <cerrno>
#include <cstdlib>
#include <new>
#include <tilebase/error.hpp>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace tilebase {

int get_process_id() { return 1; }
unsigned count_usable_cores() { return 1; }
void run_on_threads(unsigned /*threads*/, const std::function<void(unsigned)>& work) { work(0); }
void sleep_for_microseconds(int /*microseconds*/) {}

void* allocate_pages(std::size_t bytes) {
  void* const pages = std::calloc(bytes, 1);
  if (pages == nullptr) throw std::bad_alloc();
  return pages;
}
void free_pages(void* pages, std::size_t /*bytes*/) { std::free(pages); }
void advise_huge_pages(void* /*pages*/, std::size_t /*bytes*/) {}

PathKind get_path_kind(const std::filesystem::path& /*path*/) { return PathKind::absent; }

std::unique_ptr<Source> open_file(const std::filesystem::path& /*path*/) {
  throw IoError("this build cannot read files", ENOTSUP);
}

std::unique_ptr<Sink> create_file(const std::filesystem::path& /*path*/) {
  throw IoError("this build cannot write files", ENOTSUP);
}

}  // namespace tilebase
