#include "support/shell.hpp"

namespace tilebase::test {
namespace {

/// A directory that holds an old database, which no failure may harm.
class OldDatabase : public Shell {
 public:
  OldDatabase() { write_file(directory() / "db", "old"); }

  void check_untouched() const {
    CHECK(list_names(directory()) == std::vector<std::string>{"db"});
    CHECK(read_file(directory() / "db") == "old");
  }

  /// Sends the signal once gendb is at work. Job control keeps bash from ignoring SIGINT.
  [[nodiscard]] int get_status_after(const std::string& signal) const {
    return run("set -m; gendb 2x6 --threads 1 -o db &\nuntil ls db.*.tmp; do sleep 0.01; "
               "done\nkill -" +
               signal + " $!; wait $!")
        .status;
  }
};

TEST_CASE_FIXTURE(Shell, "gendb sums up its work in one line") {
  CHECK(output("gendb 3x3 -o db").starts_with("wrote db: 3x3, 544,320 states, up to 31 moves"));
  CHECK(output("gendb --verify db").starts_with("proved db: 3x3"));
  CHECK_REFUSED(run("printf x | dd of=db bs=1 seek=50000 conv=notrunc; gendb --verify db"), 3,
                "fails its checksum");
}

TEST_CASE_FIXTURE(Shell, "bad usage exits with 2, at once") {
  CHECK_REFUSED(run("gendb 4x5"), 2, "at most 16 cells");
  CHECK_REFUSED(run("gendb 1x5"), 2, "is not a valid size");
  CHECK_REFUSED(run("gendb"), 2, "expected one size");
  CHECK_REFUSED(run("gendb 3x3 --threads 0"), 2, "an integer from 1");
  CHECK_REFUSED(run("gendb 3x3 --verify db"), 2, "no size");
  CHECK(list_names(directory()).empty());
}

TEST_CASE_FIXTURE(OldDatabase, "Ctrl-C and a request to stop leave nothing behind") {
  CHECK(get_status_after("INT") == 130);
  CHECK(get_status_after("TERM") == 143);
  check_untouched();
}

TEST_CASE_FIXTURE(OldDatabase, "a kill leaves the old database") {
  CHECK(get_status_after("KILL") == 137);
  CHECK(read_file(directory() / "db") == "old");
}

TEST_CASE_FIXTURE(OldDatabase, "a write that fails leaves nothing behind") {
  CHECK_REFUSED(run("ulimit -f 50; gendb 3x3 -o db"), 3, "cannot write");
  CHECK_REFUSED(run("gendb 3x3 -o db/below"), 3, "cannot write");
  check_untouched();
}

#ifndef UNDER_SANITIZERS  // They reserve terabytes.
TEST_CASE_FIXTURE(OldDatabase, "a lack of memory leaves nothing behind") {
  CHECK_REFUSED(run("ulimit -v 60000; gendb 3x4 -o db"), 3, "out of memory");
  check_untouched();
}
#endif

TEST_CASE_FIXTURE(Shell, "a progress bar shows on a terminal, and is erased") {
  const std::string shown = run(R"(
    script -qfc 'echo $$ > pid; exec gendb 2x6 --threads 1 -o db' screen > /dev/null &
    until grep -qs '%' screen || [ -e db ]; do sleep 0.01; done
    kill $(cat pid); wait; cat screen)")
                                .out;
  CHECK_CONTAINS(shown, "building 2x6 [");
  CHECK_CONTAINS(shown, "%\x1b[K\r\x1b[K");
}

}  // namespace
}  // namespace tilebase::test
