#include "support/shell.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace tilebase::test {

std::string quote_for_shell(std::string_view word) {
  std::string text = "'";
  for (const char letter : word) text += letter == '\'' ? "'\\''" : std::string(1, letter);
  return text + '\'';
}

Outcome Shell::run(const std::string& script, std::string_view input) const {
  const auto stream = [this](const char* name) {
    return quote_for_shell((streams_ / name).string());
  };
  write_file(streams_ / "in", input);
  write_file(streams_ / "script", script);
  const std::string command =
      "cd " + quote_for_shell((directory_ / "").string()) +
      " && unset XDG_DATA_HOME TILEBASE_PATH NO_COLOR && XDG_DATA_DIRS=$PWD HOME=$PWD PATH=" +
      quote_for_shell(TOOL_DIRECTORY) + ":$PATH bash " + stream("script") + " <" + stream("in") +
      " >" + stream("out") + " 2>" + stream("err");
  const int status = std::system(command.c_str());
  return {WEXITSTATUS(status), read_file(streams_ / "out"), read_file(streams_ / "err")};
}

std::string Shell::output(const std::string& script, std::string_view input) const {
  const Outcome outcome = run(script, input);
  CAPTURE(script);
  CHECK(outcome.status == 0);
  CHECK(outcome.err == "");
  return outcome.out;
}

std::string Shell::on_terminal(const std::string& script) const {
  return run("SHELL=bash script -qec " + quote_for_shell("stty cols 80 -onlcr; " + script) +
             " /dev/null")
      .out;
}

}  // namespace tilebase::test
