// How lookup reads its input.
#include <algorithm>
#include <nlohmann/json.hpp>
#include <regex>

#include "support/shell.hpp"

namespace tilebase::test {
namespace {

TEST_CASE_FIXTURE(Shell, "input as people write it") {
  std::vector<std::string> lines;
  for (const std::string name :
       {"inputs", "reading", "large", "grading", "records", "multi-tile"}) {
    std::ranges::copy(split(read_file(get_project_file("tests/cases/" + name + ".jsonl")), '\n'),
                      std::back_inserter(lines));
  }
  REQUIRE(lines.size() >= 180);
  for (const std::string& line : lines) {
    const auto sample = nlohmann::json::parse(line);
    std::string command = "lookup";
    for (const auto& word : sample.at("args")) {
      command += ' ' + quote_for_shell(word.get<std::string>());
    }
    const Outcome outcome = run(command, sample.at("stdin").get<std::string>());
    INFO(sample.at("name").get<std::string>(), ": ", outcome.err);
    CHECK(outcome.status == sample.at("exit").get<int>());
    if (sample.contains("stdout")) {
      CHECK(outcome.out == sample.at("stdout").get<std::string>());
    } else {
      CHECK(outcome.status != 0);  // A case that is answered must say how.
    }
    const char* const otherwise = outcome.status == 2 ? "." : "^$|--pairs";
    CHECK(std::regex_search(outcome.err,
                            std::regex(sample.value("stderr", otherwise), std::regex::icase)));
  }
}

TEST_CASE_FIXTURE(Shell, "an error names the file, the line and the cause, after the answers") {
  write_file(directory() / "cases.txt", "413726058\n123455780\n");
  CHECK(run("lookup -f cases.txt 2>&1").out ==
        "6\nlookup: cases.txt, line 2: tile 5 appears twice and 6 is missing\n");
  CHECK_REFUSED(run("lookup cases.txt"), 2, "put -f before it");
  CHECK_REFUSED(run("lookup -f absent.txt"), 3, "cannot read absent.txt");
  CHECK_REFUSED(run("lookup -f ."), 3, "directory");
  CHECK_REFUSED(run("lookup < /dev/zero"), 2, "not UTF-8");
  CHECK_REFUSED(run("lookup", "413726058\n\x1b]0;title\a\n"), 2, "\\x1b");
}

TEST_CASE_FIXTURE(Shell, "--keep-going also passes over queries that cannot be answered") {
  const std::string input =
      "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0\n0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1\n413726058\n";
  const Outcome stopped = run("lookup --node-limit 1000", input);
  CHECK(stopped.out == "-1\n");
  CHECK_REFUSED(stopped, 2,
                "line 2: the search exceeded its limit of 1,000 nodes: the distance is from");
  CHECK(run("lookup --keep-going --node-limit 1000", input).out == "-1\nerror\n6\n");
  const Outcome lines = run("lookup check --keep-going --json", "413726058 U\\\"Q\n");
  CHECK(lines.status == 2);
  CHECK_CONTAINS(nlohmann::json::parse(lines.out).at("error").get<std::string>(), "is not a move");
}

TEST_CASE_FIXTURE(Shell, "--columns reads CSV as spreadsheets save it") {
  const std::string pick = "lookup --columns start,GOAL";
  CHECK(output(pick,
               "\ufeffgoal;note;Start\r\n123456780;\"a;\"\"b\"\"\";413726058\r\n;;\r\n012345678;;"
               "867254301") == "6\n27\n");
  CHECK(output(pick, "Week 3\n\nid\tstart\tgoal\n1\t4,1,3,7,2,6,0,5,8\t123456780\n") == "6\n");
  CHECK(output(pick, "start,goal\r\"[[4 1 2]\n [5 0 3]]\",123450\r") == "5\n");
  CHECK(output("lookup check --columns b,m", "m,b\n\"U, U, R, D, D, R\",413726058\n,123456780\n") ==
        "optimal in 6 moves\noptimal in 0 moves\n");
  CHECK(output(pick,
               "id,start,goal\n--,--,--\n# the \"easy\" one, first\n#7,413726058,123456780\n") ==
        "6\n");
  CHECK(output(pick, "") == "");
}

TEST_CASE_FIXTURE(Shell, "--columns refuses what it would have to guess") {
  const std::string pick = "lookup --columns board";
  CHECK_REFUSED(run(pick, "id,start\n1,413726058\n"), 2, "no header has the column \"board\"");
  CHECK_REFUSED(run(pick, "board,Board\n413726058,413726058\n"), 2, "two columns");
  CHECK_REFUSED(run(pick, "note,board\n\"two\nlines\",413726058\nx,\n"), 2,
                "line 4: in the column \"board\"");
  CHECK_REFUSED(run(pick, "id,board\n1,4,1,3,7,2,6,0,5,8\n"), 2, "10 fields and the header has 2");
  CHECK_REFUSED(run(pick, "board,note\n413726058,\"open\n867254301,x\n"), 2,
                "line 2: a quote opens");
  CHECK_REFUSED(run(pick, "board,note\n413726058,\"open\n867254301,\"x\"\n152483706,y\n"), 2,
                "line 2: a quote");
  CHECK_REFUSED(run("printf 'board\\n' | iconv -t UTF-16 | " + pick), 2, "UTF-16");
  CHECK_REFUSED(run("(echo board; tr '\\0' 1 < /dev/zero) | " + pick), 2, "limit");
  CHECK_REFUSED(run(pick, "board\n# a comment\n#N/A\n"), 2, "line 3");
  CHECK_REFUSED(run("lookup --columns a,b,c"), 2, "--columns takes");
  CHECK(run(pick + " --keep-going", "board\n12\n\"\"\n5\" wide\n413726058\n").out ==
        "error\nerror\nerror\n6\n");
}

TEST_CASE_FIXTURE(Shell, "what lookup writes about boards, it reads back") {
  write_file(directory() / "boards", "413726058\n213456780\n867254301\n");
  for (const std::string command : {"", "path", "hint", "path --count", "search"}) {
    CHECK(output("lookup " + command + " --json -f boards | lookup") == "6\n-1\n31\n");
  }
  CHECK(output("lookup path --json -f boards | lookup check --json | lookup check | cut -c1-7") ==
        "optimal\noptimal\noptimal\n");
  CHECK(output("lookup export -d 31 --goal first --json | lookup") == "31\n31\n");
  CHECK_CONTAINS(output("lookup export --size 2x3 --json | lookup audit"), "exact          360");
}

TEST_CASE_FIXTURE(Shell, "JSON rows") {
  CHECK(output("lookup",
               "{\"goal\": \"snail\", \"board\": \"134802765\"}\n{\"board\": "
               "[1,2,3,4,5,6,7,null,8], \"x\": {}, \"goal\": \"last\"}") == "4\n1\n");
  CHECK(output("lookup --keep id,who,goal --columns b --json",
               R"({"id": 7, "who": "\"\u001b\u009b", "goal": 1, "b": "12/30"})")
            .starts_with(R"({"id":7,"who":"\"\u001b\\xc2\\x9b","input.goal":1,"start")"));
  const std::string good = "{\"board\": \"413726058\"}\n";
  CHECK(run("lookup --keep-going",
            good + "{\"board\": \"413726058\"\n" + good + "NaN\n{\"board\": null}\n{}\n[1]\n")
            .out.starts_with("6\nerror\n6\nerror\nerror\nerror\n"));
  CHECK_REFUSED(run("lookup", "[" + good), 2, "ends within a list");
  CHECK_REFUSED(run("lookup", "{\"id\": 1}\n"), 2, "--columns");
  CHECK_REFUSED(run("lookup", good + "{\"a\":" + std::string(100'000, '[')), 2, "line 2");
}

TEST_CASE_FIXTURE(Shell, "headers, ranges and kept columns") {
  CHECK(output("lookup", "| puzzle | Start board |\n|---|---|\n| 7 | 413726058 |\n") == "6\n");
  CHECK(output("lookup", "id board\n1 413726058\n") == "6\n");
  CHECK(output("lookup --columns board", "#,board\n1,413726058\n") == "6\n");
  CHECK(output("lookup --columns 1-4,5-8 --size 2x2", "1\t2\t\t3\t1\t2\t3\t0\n") == "1\n");
  CHECK(run("lookup check --keep name --keep-going",
            "name,moves,board\n\"A\tB\",UURDDR,413726058\nC,U,1\n")
            .out == "A\\x09B\toptimal in 6 moves\nC\terror\n");
  const std::string indexed = ",0,1,2,3,4,5,6,7,8\n0,4,1,3,7,2,6,0,5,8\n";
  CHECK_REFUSED(run("lookup --columns 2-10", indexed), 2, "--header");
  CHECK(output("lookup --columns 2-10 --header", indexed) == "6\n");
  CHECK_REFUSED(run("lookup", "board,wanted\n134802765,snail\n"), 2, "--columns");
  CHECK_REFUSED(run("lookup", "goal,mine\n123456780,413726058\n"), 2, "--columns");
  CHECK_REFUSED(run("lookup", "board\nunknown\n413726058\n"), 2, "line 2");
  CHECK_REFUSED(run("lookup --keep id", "413726058\n"), 2, "\"id\"");
}

TEST_CASE_FIXTURE(Shell, "each of several files is read by itself") {
  write_file(directory() / "one", "1\n413726058 123456780\n");
  write_file(directory() / "two", "board\n867254301\nq\n");
  const Outcome outcome = run("lookup -f one -f - -f two", "2\n1 2\n0 3\n");
  CHECK(outcome.out == "6\n1\n31\n");
  CHECK_REFUSED(outcome, 2, "two, line 3");
}

TEST_CASE_FIXTURE(Shell,
                  "rows that need a search keep their order, their columns and their errors") {
  const std::string fifteen = "5 1 2 3/9 8 4 0/10 6 7 11/13 14 15 12";
  const std::string input =
      "id,board\na," + fifteen + "\nb,413726058\nc," + fifteen + "\nd,1 2\ne," + fifteen + '\n';
  for (const std::string threads : {"1", "3"}) {
    const std::string command = "lookup --keep id --threads " + threads;
    CHECK(run(command + " --keep-going", input).out == "a\t14\nb\t6\nc\t14\nd\terror\ne\t14\n");
    const Outcome stopped = run(command, input);
    CHECK(stopped.out == "a\t14\nb\t6\nc\t14\n");
    CHECK_REFUSED(stopped, 2, "line 5");
  }
}

TEST_CASE_FIXTURE(Shell, "with columns by number, a first row without its board is no title") {
  const std::string command = "lookup --columns 2-2 --keep 1-1 --keep-going";
  const std::string good = "Bob,413726058\n";
  for (const std::string row : {"Ann,\n", "Ann,NaN\n", "Ann,ill\n"}) {
    const std::string rows = row + good;
    CHECK_REFUSED(run(command, rows), 2, "line 1: this line may be a header, or a row");
    CHECK(run(command + " --no-header", rows).out == "Ann\terror\nBob\t6\n");
    CHECK(run(command, "Homework two,\nname,board\n" + rows).out == "Ann\terror\nBob\t6\n");
    CHECK(run(command + " --header", "Who,Thing\n" + rows).out == "Ann\terror\nBob\t6\n");
  }
  CHECK(output(command + " --no-header", "Week two\n" + good) == "Bob\t6\n");
  CHECK_REFUSED(run("lookup", "1,413726058\n2,867254301\n"), 2, "--columns 2-2");
  CHECK_REFUSED(run("lookup --columns 2", good), 2, "--columns 2-2");
}

TEST_CASE_FIXTURE(Shell, "a column of goals may hold their names") {
  CHECK(output("lookup", "start,goal\n867254301,first\n413726058,123456780\n") == "27\n6\n");
  CHECK(output("lookup check", "start,goal,moves\n413726058,last,UURDDR\n") ==
        "optimal in 6 moves\n");
  CHECK(output("lookup", "start,goal\n413726058,123456780\n867254301,first\n") == "6\n27\n");
}

TEST_CASE_FIXTURE(Shell, "a kept field stays text in a spreadsheet, and exact in JSON") {
  const std::string table =
      "id,board\n=1+1,12/30\n @A1,12/30\n-2+3,12/30\n\"\"\"a\",12/30\n-2.5,12/30\n";
  CHECK(output("lookup --keep id", table) == "'=1+1\t0\n' @A1\t0\n'-2+3\t0\n'\"a\t0\n-2.5\t0\n");
  CHECK(output("lookup --keep id --json", table).starts_with(R"({"id":"=1+1",)"));
  const std::string value = R"({"a":[1,"\"",null],"b":"NaN"})";
  CHECK(output("lookup --keep x --json",
               R"({"x": {"a": [1, "\"", null], "b": NaN}, "board": "12/30"})")
            .starts_with(R"({"x":)" + value));
}

TEST_CASE_FIXTURE(Shell, "a packed board that became a number is named as that") {
  CHECK_REFUSED(run("lookup", ",board\n0,413726058.0\n"), 2, "saved as a number");
}

}  // namespace
}  // namespace tilebase::test
