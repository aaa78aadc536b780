// --metric and --compact. tests/cases/multi-tile.jsonl and the docs pin the plain output.
#include <nlohmann/json.hpp>

#include "support/shell.hpp"

namespace tilebase::test {
namespace {

TEST_CASE_FIXTURE(Shell, "JSON has both lengths only under --metric or --compact") {
  for (const std::string command :
       {"path 413726058", "solve 413726058", "apply 413726058 UURDDR"}) {
    const auto get_json = [&](const char* options) {
      return nlohmann::json::parse(output("lookup --json " + command + options));
    };
    CHECK_FALSE(get_json("").contains("mtm_length"));
    for (const char* options : {" --metric stm", " --metric mtm", " --compact"}) {
      CHECK(get_json(options).at("stm_length") == 6);
      CHECK(get_json(options).at("mtm_length") == 4);
    }
  }
  CHECK_CONTAINS(output("lookup --json path 413726058 --compact"),
                 R"("distance":6,"moves":"U2RD2R")");
  CHECK_CONTAINS(output("lookup --json path 413726058 --metric mtm"), R"("distance":4,)");
  CHECK_CONTAINS(output("lookup --json solve --metric mtm", "413726058\n"),
                 R"("length":4,"lower_bound":4,"optimal":true)");
}

TEST_CASE_FIXTURE(Shell, "multi-tile solutions pass check in every notation") {
  for (const std::string notation : {"blank", "tile", "number"}) {
    CHECK(output("options='--metric mtm --moves " + notation +
                 "'; lookup scramble -n 50 --seed 1 > boards; lookup path $options -f boards | "
                 "paste boards - | lookup check $options | grep -c ^optimal") == "50\n");
  }
}

TEST_CASE_FIXTURE(Shell, "a command that cannot honor the metric refuses it") {
  CHECK_REFUSED(run("lookup search 413726058 --metric mtm"), 2, "--metric");
  CHECK_REFUSED(run("lookup audit --metric mtm"), 2, "--metric");
  CHECK_REFUSED(run("lookup 413726058 --metric qtm"), 2, "stm or mtm");
  CHECK_REFUSED(run("lookup path 413726058 --compact --moves number"), 2,
                "--compact needs letters");
  CHECK_REFUSED(run("gendb 3x5 --metric mtm"), 2, "4x4");
}

TEST_CASE_FIXTURE(Shell, "each metric has its own file on the search path") {
  CHECK(output("gendb 2x5").contains("/2x5.tdb"));
  CHECK_REFUSED(run("lookup stats --size 5x2 --metric mtm"), 3, "gendb 2x5 --metric mtm");
  CHECK_CONTAINS(output("gendb 5x2 --metric mtm"), "/2x5-mtm.tdb: 2x5 mtm, ");
  CHECK_CONTAINS(output("lookup stats --size 5x2 --metric mtm"), "hardest, at 36 moves");
  CHECK_CONTAINS(output("lookup stats --size 5x2"), "hardest, at 55 moves");
}

}  // namespace
}  // namespace tilebase::test
