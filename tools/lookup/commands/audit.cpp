#include <unistd.h>

#include <array>
#include <cstdlib>

#include "lookup/command.hpp"
#include "lookup/input.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {
namespace {

constexpr std::string_view kAuditHelp = R"(Usage: lookup audit --heuristic NAME [OPTIONS]
       lookup audit -f FILE [OPTIONS]

Tests a heuristic for admissibility and consistency against the exact distances.
The heuristic is built in, or given as rows of board,value. The exit status is 1
if it overestimates any distance.

Examples:
  lookup audit --heuristic manhattan
  lookup audit --heuristic manhattan --count-blank
  lookup audit -f my-values.csv
)";

constexpr std::array kAuditOptions{kHeuristic, kWeight, kCountBlank, kFile,
                                   kColumns,   kHeader, kNoHeader,   kBlank};
constexpr std::array<Exclusion, 6> kAuditExclusions{{{kFile, kHeuristic},
                                                     {kFile, kWeight},
                                                     {kFile, kCountBlank},
                                                     {kColumns, kHeuristic},
                                                     {kColumns, kWeight},
                                                     {kColumns, kCountBlank}}};
constexpr const char* kNothingToAudit =
    "give a --heuristic such as manhattan, or -f FILE with rows of board,value";

double parse_value(std::string_view text) {
  text = without_separators(text);
  if (text.empty()) throw InputError("this board has no value");
  // from_chars would reject a plus sign. The locale is never set, so the decimal point is '.'.
  const std::string number(text);
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  if (end == number.c_str() + number.size()) return value;
  throw InputError(quote(text) + " is not one number",
                   text.find_first_of(",;\t ") == std::string_view::npos
                       ? ""
                       : "use a decimal point, and select one of several columns with --columns");
}

AuditReport audit_rows(Context& context) {
  if (!context.line.has(kFile) && Terminal(STDIN_FILENO).is_terminal()) {
    throw InputError(kNothingToAudit);
  }
  std::optional<Audit> values;
  Grid goal;
  const auto add_row = [&](const Query& row) {
    if (!values) {
      const Database& db = context.solver.database(row.goal.shape());
      goal = row.goal;
      values.emplace(db, goal.board());
    }
    if (row.goal != goal) {
      throw InputError(std::format("this row's goal is {}; expected {}, as in the first row",
                                   row.goal.to_string(), goal.to_string()));
    }
    values->add(row.start.board(), parse_value(row.rest));
  };
  answer_queries(context, {RestKind::value, {add_row}});
  if (!values) throw InputError(std::string("there are no rows: ") + kNothingToAudit);
  return values->report();
}

AuditReport audit_built_in(Context& context) {
  const Board goal = get_tablebase_goal(context.line, context.solver);
  ProgressBar bar;
  return audit(context.solver.database(goal.shape()), goal,
               get_heuristic_choice(context.line).heuristic(),
               [&](double fraction) { bar.show(fraction, "auditing"); });
}

void write_json(Output& out, const std::string& heuristic, const AuditReport& report) {
  JsonObject json(out);
  json.add("heuristic", heuristic)
      .add("states", report.states)
      .add("left_out", report.left_out)
      .add("overestimates", report.overestimates)
      .add("inconsistent", report.inconsistent)
      .add("exact", report.exact)
      .add("mean", report.mean);
  for (const auto& [name, estimate] :
       {std::pair("worst", report.worst), {"nearest", report.nearest}}) {
    if (!estimate) {
      json.add(name, std::nullopt);
      continue;
    }
    JsonObject(json.key(name))
        .add("start", estimate->board)
        .add("value", estimate->value)
        .add("distance", estimate->distance)
        .end();
  }
  if (const std::optional<Inconsistency>& move = report.steepest) {
    JsonObject(json.key("steepest"))
        .add("from", move->from)
        .add("to", move->to)
        .add("from_value", move->from_value)
        .add("to_value", move->to_value)
        .end();
  } else {
    json.add("steepest", std::nullopt);
  }
  json.end_line();
}

void write_text(Output& out, const std::string& heuristic, const AuditReport& report) {
  out << "heuristic      " << heuristic << "\nstates         " << report.states
      << "\nleft out       " << report.left_out << "\noverestimates  " << report.overestimates
      << "\ninconsistent   " << report.inconsistent << "\nexact          " << report.exact
      << "\nmean           " << std::format("{:.4f}", report.mean) << '\n';
  if (const std::optional<Inconsistency>& move = report.steepest) {
    out << "\nsteepest inconsistent move: from " << move->from << " with the value "
        << move->from_value << " to " << move->to << " with " << move->to_value << '\n';
  }
  for (const auto& [name, estimate] :
       {std::pair("worst", report.worst), {"nearest", report.nearest}}) {
    if (!estimate) continue;
    out << '\n'
        << name << " overestimate: " << estimate->board << " has the value " << estimate->value
        << " at distance " << estimate->distance << '\n'
        << draw(estimate->board);
  }
}

Status run_audit(Context& context) {
  const HeuristicChoice choice = get_heuristic_choice(context.line);
  const AuditReport report = choice.empty() ? audit_rows(context) : audit_built_in(context);
  const std::string heuristic =
      choice.empty() ? "the values in " + get_input_name(context.line.value(kFile).value_or("-"))
                     : choice.heuristic().to_string() + " (built in; no input was read)";
  (context.json ? write_json : write_text)(context.out, heuristic, report);
  return report.overestimates > 0 ? Status::check_failed : Status::answered;
}

}  // namespace

const Command kAuditCommand{"audit",         "Test a heuristic for admissibility and consistency",
                            kAuditHelp,      false,
                            kAuditOptions,   run_audit,
                            kAuditExclusions};

}  // namespace tilebase::tools
