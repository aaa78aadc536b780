// The commands of lookup. The examples in the docs pin their plain output.
#include <nlohmann/json.hpp>

#include "support/oracle.hpp"
#include "support/shell.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

using nlohmann::json;

TEST_CASE_FIXTURE(Shell, "every printed solution replays") {
  oracle::Random random;
  std::string input;
  for (int round = 0; round < 150; ++round) {
    const Board goal = random.board(kBuiltInShapes[round / 25]);
    input += random.solvable(goal).to_string() + ' ' + goal.to_string() + '\n';
  }
  for (const char* command :
       {"path", "path --all --order RULD", "search", "search --algorithm bidirectional"}) {
    const auto lines = split(output(std::string("lookup --json ") + command, input), '\n');
    REQUIRE(lines.size() == 150);
    for (const std::string& line : lines) {
      const json answer = json::parse(line);
      for (const json& letters : answer.at("moves")) {
        const auto moves = letters.get<std::string>();
        REQUIRE(moves.size() == answer.at("distance").get<std::size_t>());
        REQUIRE(oracle::replay(Board::parse(answer.at("start").get<std::string>()), moves) ==
                Board::parse(answer.at("goal").get<std::string>()));
      }
    }
  }
  for (const std::string notation : {"blank", "tile", "number"}) {
    write_file(directory() / "pairs", input);
    CHECK(output("how=" + notation +
                 "; lookup path -f pairs --moves $how | paste pairs - | lookup check --pairs "
                 "--moves $how "
                 "| grep -c ^optimal") == "150\n");
  }
}

TEST_CASE_FIXTURE(Shell, "solved boards and unreachable goals keep one line each") {
  const std::string input = "123456780\n213456780\n123456708\n";
  for (const std::string command : {"path", "path --all", "hint"}) {
    CHECK(output("lookup " + command, input) == "\n-1\nR\n");
  }
  CHECK(output("lookup path --count", input) == "1\n-1\n1\n");
  CHECK(output("lookup search", input) == "0\n-1\n1\n");
  for (const std::string command : {"", "path", "path --all", "path --count", "hint", "search"}) {
    CHECK(json::parse(output("lookup " + command + " 213456780 --json")).at("distance").is_null());
  }
}

TEST_CASE_FIXTURE(Shell, "JSON has the documented keys") {
  const auto answer = [this](const std::string& command) {
    return json::parse(run("lookup --json " + command).out);
  };
  CHECK(answer("867254301") ==
        json{{"start", "8 6 7/2 5 4/3 0 1"}, {"goal", "1 2 3/4 5 6/7 8 0"}, {"distance", 31}});
  CHECK(answer("hint 867254301").at("moves") == json{"L", "R", "U"});
  CHECK(answer("check 413726058 $'U,\\t\"U\",U'").at("moves") == "U,\t\"U\",U");
  CHECK(answer("check 413726058 UUU").at("verdict") == "illegal");
  CHECK(answer("scramble -d 7").at("distance") == 7);
  CHECK(answer("export -d 0 --goal snail").at("start") == "1 2 3/8 0 4/7 6 5");
  CHECK(answer("stats --size 2x2").at("counts") == json{1, 2, 2, 2, 2, 2, 1});
  CHECK(answer("audit --count-blank").at("overestimates") == 4650);
  CHECK(answer("audit --count-blank").at("nearest").at("distance") == 1);
  const json spoiled = answer("search --weight 9 867254301");
  CHECK(spoiled.at("distance") == 31);
  CHECK(spoiled.at("length") > 31);
  CHECK(spoiled.at("generated") > spoiled.at("expanded"));
  CHECK(json::parse(output("lookup search --compare --json 413726058 | tail -1")).at("heuristic") ==
        "patterns");
}

TEST_CASE_FIXTURE(Shell, "check and audit exit with 1 where they find an error") {
  CHECK(run("lookup check", "413726058 UURDDR\n213456780 unsolvable\n").status == 0);
  CHECK(run("lookup check", "413726058 UURDD\n413726058 UURDDR\n").status == 1);
  CHECK(run("lookup audit --heuristic misplaced").status == 0);
  CHECK(run("lookup audit --weight 1.2").status == 1);
  CHECK_REFUSED(run("lookup search --count-blank 413726058"), 0, "may be too long");
}

TEST_CASE_FIXTURE(Shell, "an export audits as the perfect heuristic") {
  const json report = json::parse(
      output("lookup export --size 2x4 --goal snail | lookup audit --goal snail --json"));
  CHECK(report.at("exact") == 20160);
  CHECK(report.at("left_out") == 0);
  CHECK_CONTAINS(output("lookup audit -f -", "board;h\r\n\"123456708\";\"0.5\"\r\n"),
                 "left out       181439");
  CHECK(
      output("lookup audit", "123456708,1\n").starts_with("heuristic      the values in standard"));
  CHECK(run("lookup audit --weight 1.20 --count-blank", "123456708,1\n")
            .out.starts_with(
                "heuristic      manhattan with the blank, times 1.2 (built in; no input"));
  CHECK_REFUSED(run("lookup audit", "123456708,1\n123456708,1\n"), 2, "line 2");
  CHECK_REFUSED(run("lookup audit", "123456708,1,7\n"), 2, "--columns");
  CHECK_REFUSED(run("lookup audit", "123456708\n"), 2, "no value");
  CHECK_REFUSED(run("lookup audit"), 2, "--heuristic");
}

TEST_CASE_FIXTURE(Shell, "options go anywhere, and bad ones exit with 2") {
  CHECK(output("lookup --moves tile path 413726058") == "DDLUUL\n");
  CHECK(output("lookup 134802765 snail") == "4\n");
  CHECK(output("lookup -12345678 --goal=first") == "0\n");
  CHECK(output("lookup scramble -n 010 | wc -l") == "10\n");
  CHECK(output("lookup scramble -n 20") != output("lookup scramble -n 20"));
  CHECK_CONTAINS(output("lookup help path"), "--order");
  CHECK_CONTAINS(output("lookup --version"), std::string(version()));
  for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
           {"--bogus", "unknown option"},
           {"--goal", "--goal"},
           {"path --goal= 413726058 123456780", "--goal= has an empty value"},
           {"--db= 413726058", "--db= has an empty value"},
           {"--goal '' 413726058", "--goal has an empty value"},
           {"-f ''", "--file has an empty value"},
           {"search --algorithm bfs --heuristic manhattan", "astar or idastar"},
           {"--goal last --goal first", "more than once"},
           {"--size 5x1001", "too large"},
           {"--size 2x3 --goal 123456780", "--goal"},
           {"--pairs --goal last", "omit --goal"},
           {"stats --pairs", "for lookup stats"},
           {"stats 123456780", "takes only options"},
           {"scramble -n -1", "expected an integer"},
           {"scramble -d 31 -n 3", "only 2 boards"},
           {"path --all --count", "excludes"},
           {"path --moves sideways", "blank, tile, number or boards"},
           {"search --algorithm bfs --weight 2", "astar or idastar"},
           {"search --node-limit 10 867254301", "--node-limit"},
           {"123456780 -f cases.txt", "not both"}}) {
    CHECK_REFUSED(run("lookup " + arguments), 2, cause);
  }
}

TEST_CASE_FIXTURE(Shell, "help fits 80 columns, and its examples are true") {
  for (const std::string command :
       {"lookup", "lookup path", "lookup hint", "lookup check", "lookup scramble", "lookup stats",
        "lookup export", "lookup search", "lookup audit", "lookup solve", "lookup solvable",
        "lookup apply", "lookup draw", "gendb"}) {
    for (const std::string& line : split(output(command + " --help"), '\n')) {
      CHECK_MESSAGE(line.size() <= 80, line);
      const std::size_t gap = line.find("   ");
      if (!line.starts_with("  lookup") || gap == std::string::npos) continue;
      CHECK(output(line.substr(0, gap)) == line.substr(line.find_first_not_of(' ', gap)) + '\n');
    }
  }
}

TEST_CASE_FIXTURE(Shell, "explanations, bars and color appear only on a terminal") {
  CHECK(output("lookup 134802765") == "-1\n");
  CHECK_CONTAINS(on_terminal("lookup 134802765"), "snail");
  CHECK_CONTAINS(on_terminal("lookup"), "Type a board");
  CHECK_CONTAINS(on_terminal("lookup stats"), "24047  ####");
  CHECK(!output("lookup stats").contains('#'));
  CHECK_CONTAINS(on_terminal("lookup path --show 413726058"), "\x1b[");
  const std::string plain = on_terminal("NO_COLOR=1 lookup path --show 867254301");
  CHECK(plain == output("lookup path --show 867254301"));
  for (const std::string& line : split(plain, '\n')) CHECK(line.size() <= 80);
}

}  // namespace
}  // namespace tilebase::test
