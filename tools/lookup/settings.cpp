#include "lookup/settings.hpp"

#include <unistd.h>

#include <algorithm>

#include "common/option_names.hpp"
#include "common/terminal.hpp"
#include "lookup/formats.hpp"

namespace tilebase::tools {
namespace {

/// A name with a comma in it is quoted, as in CSV.
std::vector<std::string> split_names(std::string_view list) {
  LibraryFormats formats;
  std::vector<Field> fields;
  if (formats.split_csv(list, ',', fields).outcome != Formats::Split::Outcome::done) {
    throw InputError("a quote is inside a name; quote the whole name, as in CSV");
  }
  std::vector<std::string> names(fields.size());
  std::ranges::transform(fields, names.begin(), &Field::text);
  return names;
}

}  // namespace

ReadOptions get_read_options(const CommandLine& line) {
  ReadOptions options{
      .size = parse_option(line, kSize, Shape::parse),
      .pairs = line.has(kPairs),
      .keep_going = line.has(kKeepGoing),
      .words = format_command_line_option,
      .blank = line.value(kBlank).value_or(""),
      .columns = parse_option(line, kColumns, split_names).value_or(std::vector<std::string>{}),
      .keep = parse_option(line, kKeep, split_names).value_or(std::vector<std::string>{})};
  if (line.has(kHeader)) options.header = Header::present;
  if (line.has(kNoHeader)) options.header = Header::absent;
  options.goal = parse_option(line, kGoal, [&](std::string_view text) {
    const bool is_name = Goal::is_name(text);
    return is_name ? Goal::parse(text) : parse_grid(text, options);
  });
  return options;
}

Grid get_goal(const CommandLine& line) {
  const ReadOptions options = get_read_options(line);
  return options.goal.value_or(Goal{}).grid(options.fixed_shape().value_or(Shape{}));
}

Board get_tablebase_goal(const CommandLine& line, const Solver& solver) {
  const Grid goal = get_goal(line);
  static_cast<void>(
      solver.database(goal.shape()));  // Its error is more specific than that of Board.
  return goal.board();
}

Notation get_notation(const CommandLine& line) {
  return parse_option(line, kNotation, parse_notation).value_or(Notation::blank);
}

MoveFormat get_move_format(const CommandLine& line) {
  const Notation notation = get_notation(line);
  const bool has_letters = notation == Notation::blank || notation == Notation::tile;
  if (line.has(kCompact) && !has_letters) {
    throw InputError("--compact needs letters; expected --moves blank or --moves tile");
  }
  return {notation, line.has(kCompact) ? Metric::multi_tile : get_metric(line),
          line.has(kCompact) || line.has(kMetric)};
}

DrawOptions get_draw_options(const CommandLine& line) {
  const Terminal terminal(STDOUT_FILENO);
  if (line.has(kSvg) || line.has(kJson)) {
    return {.notation = get_notation(line), .svg = line.has(kSvg), .metric = get_metric(line)};
  }
  return {terminal.width(), terminal.color(), get_notation(line), false, get_metric(line)};
}

std::optional<std::uint64_t> get_node_limit(const CommandLine& line) {
  if (line.value(kNodeLimit) == "unlimited") return QueryOptions::kUnlimited;
  try {
    return line.get_number(kNodeLimit);
  } catch (const InputError& error) {
    throw InputError(error.cause() + ", or \"unlimited\"");
  }
}

QueryOptions get_query_options(const CommandLine& line) {
  return {.order = parse_option(line, kOrder, MoveOrder::parse).value_or(MoveOrder{}),
          .node_limit = get_node_limit(line)};
}

DistanceRange get_distance_range(const CommandLine& line) {
  return parse_option(line, kDistance, DistanceRange::parse).value_or(DistanceRange{});
}

HeuristicChoice get_heuristic_choice(const CommandLine& line) {
  return {.kind = parse_option(line, kHeuristic, Heuristic::parse_kind),
          .weight = parse_option(line, kWeight, Weight::parse),
          .count_blank = line.has(kCountBlank)};
}

}  // namespace tilebase::tools
