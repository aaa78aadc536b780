#include <array>

#include "common/option_names.hpp"
#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kSolvableHelp = R"(Usage: lookup solvable [START [GOAL]] [OPTIONS]

Prints yes if the goal is reachable, and otherwise no. It tests the permutation
parity, without a search, on any size up to 1000x1000.

Examples:
  lookup solvable 413726058                yes
  lookup solvable 213456780 --explain
)";

constexpr std::array kSolvableOptions{kExplain};

Status run_solvable(Context& context) {
  const bool explains = context.line.has(kExplain);
  const auto answer = [&](const Query& query) {
    const bool yes = solvable(query.start, query.goal);
    const std::string reason = explains ? context.solver.explain_parity(query.start, query.goal,
                                                                        format_command_line_option)
                                        : "";
    if (!context.json) {
      begin_line(context.out, query.kept)
          << (yes ? "yes" : "no") << (explains ? "\t" : "") << reason << '\n';
      return;
    }
    JsonObject json = begin_object(context, query);
    json.add("solvable", yes);
    if (explains) json.add("reason", reason);
    json.end_line();
  };
  return answer_queries(context, {.handlers = {answer}});
}

}  // namespace

const Command kSolvableCommand{"solvable",       "Test whether the goal is reachable",
                               kSolvableHelp,    true,
                               kSolvableOptions, run_solvable};

}  // namespace tilebase::tools
