// solve, solvable, apply and scramble, beyond the sizes of the tables.
#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace tilebase::test {
namespace {

TEST_CASE_FIXTURE(Shell, "what solve prints, apply follows to the goal") {
  const std::string goal = Goal(Goal::Name::snail).grid({6, 20}).to_string();
  CHECK(output("for how in blank tile number; do"
               " lookup scramble --size 6x20 --goal snail -n 3 --seed 1 |"
               " lookup solve --goal snail --effort 1 --json --moves $how |"
               " lookup apply --moves $how; done | uniq -c | sed 's/^ *//'") == "9 " + goal + '\n');
  CHECK(output("lookup apply first --size 2x2 RD") == "1 3/2 0\n");
  CHECK_REFUSED(run("lookup apply 413726058 7 4 8"), 2,
                "move 3 cannot be made: tile 8 is not next to the blank");
}

TEST_CASE_FIXTURE(Shell, "solve calls a length the distance only where it is proved") {
  const auto open = nlohmann::json::parse(
      output("lookup scramble --size 6x6 --seed 1 | lookup solve --effort 0 --json"));
  CHECK((!open.contains("distance") && open.at("optimal") == false));
  CHECK(open.at("lower_bound") < open.at("length"));
  const auto proved = nlohmann::json::parse(output("lookup solve 867254301 --json"));
  CHECK((proved.at("distance") == 31 && proved.at("lower_bound") == 31 &&
         proved.at("optimal") == true));
  CHECK(nlohmann::json::parse(output("lookup solve 213456780 --json")).at("distance").is_null());
  CHECK(output("lookup solve 213456780") == "-1\n");
  CHECK_CONTAINS(on_terminal("lookup solve 413726058"), "6 moves, and no solution is shorter");
  CHECK_CONTAINS(on_terminal("lookup scramble --size 6x6 | lookup solve --effort 0"),
                 "may not be a shortest");
  CHECK_REFUSED(run("lookup solve 413726058 --effort 10"), 2, "--effort");
  CHECK_REFUSED(run("lookup scramble --size 6x6 --seed 1 | lookup path"), 2, "lookup solve");
}

TEST_CASE_FIXTURE(Shell, "solvable gives its reason on the line, and in JSON") {
  CHECK(output("lookup solvable 213456780 --explain")
            .starts_with("no\t2 1 3/4 5 6/7 8 0 cannot reach"));
  const auto yes = nlohmann::json::parse(output("lookup solvable 413726058 --explain --json"));
  CHECK(yes.at("solvable") == true);
  CHECK_CONTAINS(yes.at("reason").get<std::string>(), "8 pairs");
  CHECK(output("lookup scramble --size 300x400 | lookup solvable") == "yes\n");
}

TEST_CASE_FIXTURE(Shell, "a scramble in JSON has a distance wherever every one is found") {
  const auto line = [this](const std::string& options) {
    return nlohmann::json::parse(output("lookup scramble --json --seed 1 " + options));
  };
  CHECK(line("--size 2x5").at("distance") > 0);
  CHECK(line("--size 5x5 -d 21").at("distance") == 21);
  CHECK_FALSE(line("--size 5x5").contains("distance"));
}

TEST_CASE("a named directory need not have the 5x5 file") {
  const Shell shell;
  CHECK(shell.run("lookup apply last --size 5x5 UL | lookup --db .").out == "2\n");
}

TEST_CASE("--stats reports each query, and --node-limit takes unlimited") {
  const Shell shell;
  const std::string board = "'5 1 2 3/9 8 4 0/10 6 7 11/13 14 15 12'";
  const Outcome text = shell.run("lookup --stats --node-limit unlimited " + board);
  CHECK(text.out == "14\n");
  CHECK_CONTAINS(text.err, " nodes, 0.");
  const std::string json = shell.run("lookup path --stats --json " + board).out;
  CHECK_CONTAINS(json, R"(,"seconds":0.)");
  CHECK(std::stoi(json.substr(json.find(R"("nodes":)") + 8)) >= 14);
  CHECK_CONTAINS(shell.run("yes 413726058 | head -99 | lookup --stats --json | tail -1").out,
                 R"("nodes":0,)");

  const std::string keep =
      R"(printf 'board,seconds\n413726058,9\n' | lookup --json --keep seconds)";
  CHECK_CONTAINS(shell.run(keep).out, R"({"seconds":"9")");
  CHECK_CONTAINS(shell.run(keep + " --stats").out, R"({"input.seconds":"9")");
  CHECK_CONTAINS(shell.run("lookup --node-limit none " + board).err, R"(or "unlimited")");
}

}  // namespace
}  // namespace tilebase::test
