#include <algorithm>
#include <array>

#include "common/option_names.hpp"
#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kCheckHelp = R"(Usage: lookup check [START [GOAL] MOVES] [OPTIONS]

Grades a move sequence as optimal, longer, unsolved or illegal, and reports the
first wasted or illegal move. The verdict is "solved" if the node limit prevents
a proof of optimal or longer. Moves are letters, words such as Up, arrows or
tile numbers; -1 or "no solution" claims that the board is unsolvable. A file
has one query per line, or one solution if START is given. The exit status is 0
only if every verdict is optimal.

Examples:
  lookup check 413726058 UURDDR          optimal in 6 moves
  lookup check 413726058 7 4 1 2 5 8     optimal in 6 moves
  lookup check -f answers.csv --keep student
  lookup check 413726058 -f output.txt --moves boards
)";

constexpr std::array kCheckOptions{kMetric, kNotation, kSolverNodeLimit, kThreads, kStats};

void write_json(const Context& context, const Query& query, const Grade& grade) {
  JsonObject json =
      grade.proved ? begin_object(context, query, grade.distance) : begin_object(context, query);
  json.add("moves", query.rest.starts_with('[') ? query.rest : without_separators(query.rest))
      .add("verdict", to_string(grade.verdict))
      .add("length", grade.length)
      .add("excess", grade.excess)
      .add("first_wasted", grade.first_wasted)
      .add("first_illegal", grade.first_illegal)
      .add("other_convention", grade.other_convention)
      .add("reason",
           grade.first_illegal ? std::optional<std::string_view>(grade.reason) : std::nullopt)
      .add("reached", grade.reached);
  if (grade.remaining_proved) json.add("remaining", grade.remaining);
  json.end_line();
}

Status run_check(Context& context) {
  const Notation notation = get_notation(context.line);
  Status graded = Status::answered;
  const auto find = [&](const Query& query, const QueryOptions& options) {
    return context.solver.check(query.start, query.goal, query.rest, notation, options);
  };
  const auto print = [&](const Query& query, const Grade& grade) {
    if (context.json) {
      write_json(context, query, grade);
    } else {
      begin_line(context.out, query.kept)
          << to_string(grade.verdict) << ' ' << grade.detail(format_command_line_option) << '\n';
    }
    if (grade.verdict == Verdict::optimal) return;
    graded = Status::check_failed;
    if (grade.proved && !grade.distance) {
      context.notices.explain_unreachable(query.start, query.goal);
    }
  };
  const Status read =
      answer_queries(context, {get_rest_kind(notation), make_handlers(context, find, print), true});
  return std::max(read, graded);
}

}  // namespace

const Command kCheckCommand{"check", "Grade a move sequence", kCheckHelp,
                            true,    kCheckOptions,           run_check};

}  // namespace tilebase::tools
