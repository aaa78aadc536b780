// lookup among other programs: pipes, failed writes, and the search for databases.
#include "support/shell.hpp"

namespace tilebase::test {
namespace {

const std::string kOneMoveOn2x5 = " '1 2 3 4 5/6 7 8 0 9'";

TEST_CASE_FIXTURE(Shell, "a program that writes one query and waits gets its answer") {
  const auto talk = [this](const std::string& arguments, const std::string& first,
                           const std::string& query) {
    return output("coproc lookup " + arguments + "\nprintf '" + first + "' >&${COPROC[1]}\n" +
                  "for turn in 1 2 3 4 5; do printf '" + query + "' >&${COPROC[1]}\n" +
                  "read -t 20 -u ${COPROC[0]} answer || exit 1; echo -n $answer.; done");
  };
  CHECK(talk("", "", "413726058\\n") == "6.6.6.6.6.");
  CHECK(talk("", "5\\n", "4 1 3 7 2 6 0 5 8\\n1 2 3 4 5 6 7 8 0\\n") == "6.6.6.6.6.");
  CHECK(talk("", "", "4 1 3\\n7 2 6\\n0 5 8\\n\\n") == "6.6.6.6.6.");
  CHECK(talk("hint", "", "[[4, 1, 3], [7, 2, 6], [0, 5, 8]]\\r\\n") == "U.U.U.U.U.");
  CHECK(talk("--columns b", "a,b\\n", "1,413726058\\n") == "6.6.6.6.6.");
}

TEST_CASE_FIXTURE(Shell, "a closed pipe ends quietly, and a failed write does not") {
  CHECK(output("lookup export | head -1") == "board,distance\n");
  CHECK(output("trap '' PIPE; lookup export | head -1") == "board,distance\n");
  CHECK_REFUSED(run("lookup 413726058 > /dev/full"), 3, "cannot write the output");
  CHECK_REFUSED(run("lookup export >&-"), 3, "cannot write the output");
}

TEST_CASE_FIXTURE(Shell, "a pipe that another program has made non-blocking is waited for") {
  // dd sets the flag on the pipe that it shares. The sleeps only make a wait likely.
  CHECK(
      output("{ dd oflag=nonblock count=0 status=none; lookup export; } | { sleep 0.2; wc -l; }") ==
      "181441\n");
  CHECK(
      output(
          "{ sleep 0.2; echo 413726058; } | { dd iflag=nonblock count=0 status=none; lookup; }") ==
      "6\n");
}

TEST_CASE_FIXTURE(Shell, "a missing database names the command that builds it") {
  CHECK_REFUSED(run("lookup stats --size 5x2"), 3, "gendb 2x5");
  CHECK(output("lookup '1 2/3 4/5 6/7 8/0 9'") == "1\n");
  CHECK(output("lookup '2 1 3 4 5/6 7 8 9 0'") == "-1\n");
  CHECK(output("lookup search" + kOneMoveOn2x5) == "1\n");
  CHECK(run("lookup export --size 2x5").out == "");
  CHECK(output("gendb 5x2 >/dev/null && ls .local/share/tilebase && lookup" + kOneMoveOn2x5) ==
        "2x5.tdb\n1\n");
}

TEST_CASE_FIXTURE(Shell, "databases are found in the documented order") {
  REQUIRE(
      run("gendb 2x5 -o good/ && mkdir bad && echo no > bad/2x5.tdb && cp bad/2x5.tdb bad/3x3.tdb")
          .status == 0);
  CHECK(output("TILEBASE_PATH=absent:good:bad lookup" + kOneMoveOn2x5) == "1\n");
  CHECK(output("TILEBASE_PATH=bad lookup --db good" + kOneMoveOn2x5) == "1\n");
  CHECK(output("TILEBASE_PATH=bad lookup 413726058") == "6\n");
  CHECK(output("export XDG_DATA_HOME=$PWD/xdg; gendb 2x5 >/dev/null; ls xdg/tilebase; lookup" +
               kOneMoveOn2x5) == "2x5.tdb\n1\n");
  CHECK(output("XDG_DATA_DIRS=/absent:$PWD/xdg lookup stats --size 2x5 | grep -c states") == "1\n");
  CHECK_REFUSED(run("TILEBASE_PATH=bad:good lookup" + kOneMoveOn2x5), 3, "not a tilebase database");
}

TEST_CASE_FIXTURE(Shell, "a named database is never replaced silently") {
  REQUIRE(run("gendb 2x3 -o small/ && head -c 200 small/2x3.tdb > cut.tdb").status == 0);
  CHECK_REFUSED(run("lookup --db absent.tdb 413726058"), 3, "absent.tdb");
  CHECK_REFUSED(run("lookup --db absent.tdb"), 3, "absent.tdb");
  CHECK_REFUSED(run("lookup --db small 413726058"), 3, "gendb 3x3 -o small/3x3.tdb");
  CHECK_REFUSED(run("lookup --db small/2x3.tdb 413726058"), 3, "for 2x3, not for 3x3");
  CHECK_REFUSED(run("lookup search --db small/2x3.tdb 413726058"), 3, "not for 3x3");
  CHECK_REFUSED(run("lookup --db 'no such' 412/503"), 3, "gendb 2x3 -o 'no such'");
  CHECK_REFUSED(run("lookup --db cut.tdb 412/503"), 3, "cut.tdb is damaged");
}

TEST_CASE_FIXTURE(Shell, "a running lookup survives its file being cut short") {
  const Outcome outcome = run(R"(
    gendb 3x3 -o db.tdb >/dev/null; mkfifo queries answers
    lookup --db db.tdb < queries > answers &
    exec 3> queries 4< answers
    echo 413726058 >&3; read answer <&4; echo $answer
    truncate -s 200 db.tdb
    echo 023145786 >&3; exec 3>&-; cat <&4; wait $!)");
  CHECK(outcome.out == "6\n");
  CHECK_REFUSED(outcome, 3, "truncated while in use");
}

TEST_CASE_FIXTURE(Shell, "a long search shows its bound, and Ctrl-C keeps the answers so far") {
  // This search runs until it is interrupted. Status 137 would mean that SIGKILL ended it.
  write_file(directory() / "hard.txt",
             "413726058\n0 24 23 22 21/20 19 18 17 16/15 14 13 12 11/10 9 8 7 6/5 4 3 2 1\n");
  const std::string shown = on_terminal(
      "timeout --foreground --preserve-status -s INT -k 20 2 env --default-signal=INT "
      "lookup --node-limit 1000000000000000 -f hard.txt; echo status $?");
  CHECK(shown.starts_with("6"));
  CHECK_CONTAINS(shown, "\rat least ");
  CHECK_CONTAINS(shown, "status 130");
}

}  // namespace
}  // namespace tilebase::test
