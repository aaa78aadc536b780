#include <sched.h>

#include <cstdlib>

#include "platform/directories.hpp"
#include "platform/parallel.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("threads are as many as the cores that the process may run on") {
  cpu_set_t before;
  REQUIRE(::sched_getaffinity(0, sizeof before, &before) == 0);
  cpu_set_t one{};
  CPU_SET(::sched_getcpu(), &one);
  REQUIRE(::sched_setaffinity(0, sizeof one, &one) == 0);
  CHECK(resolve_thread_count(0) == 1);
  REQUIRE(::sched_setaffinity(0, sizeof before, &before) == 0);
  CHECK(resolve_thread_count(0) == CPU_COUNT(&before));
  CHECK(resolve_thread_count(7) == 7);
}

TEST_CASE("only the directories on the way to the user's own are private") {
  const TemporaryDirectory temporary;
  ::setenv("XDG_DATA_HOME", (temporary / "xdg").c_str(), 1);
  generate({2, 2}, Database::default_path({2, 2}));
  generate({2, 2}, temporary / "named/");
  fs::create_directory(temporary / "ordinary");
  const auto mode = [&](const char* name) { return fs::status(temporary / name).permissions(); };
  CHECK(mode("xdg") == fs::perms::owner_all);
  CHECK(mode("xdg/tilebase") == fs::perms::owner_all);
  CHECK(mode("named") == mode("ordinary"));
}

TEST_CASE("the system's directories are searched last") {
  ::setenv("TILEBASE_PATH", "first::/second", 1);
  ::setenv("XDG_DATA_HOME", "/own", 1);
  ::setenv("XDG_DATA_DIRS", "/one:relative:/two", 1);
  CHECK(get_search_directories() == std::vector<fs::path>{"first", "/second", "/own/tilebase",
                                                          "/one/tilebase", "/two/tilebase"});
  ::setenv("XDG_DATA_DIRS", "", 1);
  CHECK(get_search_directories().back() == "/usr/share/tilebase");
}

}  // namespace
}  // namespace tilebase::test
