// Runs the tools as a user does.
#pragma once

#include <string>
#include <string_view>

#include "support/checks.hpp"
#include "support/files.hpp"

namespace tilebase::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;
};

/// bash in a directory of its own, which is also its $HOME, with the built tools on the path.
class Shell {
 public:
  [[nodiscard]] const TemporaryDirectory& directory() const { return directory_; }

  [[nodiscard]] Outcome run(const std::string& script, std::string_view input = "") const;
  /// The output of a script that must succeed with nothing on standard error.
  [[nodiscard]] std::string output(const std::string& script, std::string_view input = "") const;
  /// All that a terminal of 80 columns receives.
  [[nodiscard]] std::string on_terminal(const std::string& script) const;

 private:
  TemporaryDirectory directory_;
  TemporaryDirectory streams_;
};

std::string quote_for_shell(std::string_view word);

}  // namespace tilebase::test

/// A script that must exit with `code`, and name `cause` on standard error.
#define CHECK_REFUSED(outcome, code, cause)               \
  do {                                                    \
    const ::tilebase::test::Outcome& refused = (outcome); \
    CHECK(refused.status == (code));                      \
    CHECK_CONTAINS(refused.err, cause);                   \
  } while (false)
