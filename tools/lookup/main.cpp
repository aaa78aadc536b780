// Finds the command among the arguments and runs it. CLI11 is given that command alone, since
// setting up all of them would take longer than a query.
#include <algorithm>
#include <array>
#include <cctype>
#include <system_error>
#include <vector>

#include "lookup/command.hpp"

namespace tilebase::tools {
namespace {

constexpr std::array kNamedCommands{&kPathCommand,     &kHintCommand,     &kSolveCommand,
                                    &kSolvableCommand, &kCheckCommand,    &kApplyCommand,
                                    &kDrawCommand,     &kScrambleCommand, &kStatsCommand,
                                    &kExportCommand,   &kSearchCommand,   &kAuditCommand};

std::vector<Option> list_options(const Command& command) {
  std::vector<Option> options(command.options.begin(), command.options.end());
  if (command.takes_queries) {
    options.append_range(kInputOptions);
  }
  options.append_range(kCommonOptions);
  return options;
}

/// The option of any command that has this name.
std::optional<Option> find_option(std::string_view word) {
  for (const Command* command : kNamedCommands) {
    for (const Option& option : list_options(*command)) {
      if (word == option.name || (!word.empty() && word == option.letter)) return option;
    }
  }
  return std::nullopt;
}

std::string format_help(const Command& command) {
  std::vector<Subcommand> subcommands;
  for (const Command* named : kNamedCommands) {
    if (command.name.empty()) subcommands.push_back({named->name, named->summary});
  }
  return std::string(command.help) + format_option_list(list_options(command), subcommands);
}

/// A first word with letters that no board contains is probably a file name or a misspelled
/// command.
void reject_non_board(const std::string& word, bool may_be_command) {
  const auto is_letter = [](unsigned char c) {
    return std::isalpha(c) != 0 && std::tolower(c) != 'x';
  };
  if (std::ranges::none_of(word, is_letter)) return;
  std::error_code error;
  if (std::filesystem::is_regular_file(word, error)) {
    throw InputError(quote(word) + " is not a board", "to read that file, put -f before it");
  }
  const bool blank = parse_tile(word.substr(0, std::string_view("None").size())).has_value();
  if (!may_be_command || blank || word.find_first_of("0123456789") != std::string::npos) return;
  std::string names;
  for (const Command* command : kNamedCommands) {
    names.append(names.empty() ? "" : ", ").append(command->name);
  }
  throw InputError("unknown command " + quote(word) + "; expected a board or one of " + names);
}

/// The command is the first word that is no option and no value of one.
const Command& take_command(std::vector<std::string>& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == "help") words[i] = kHelp.name;
    if (words[i].starts_with('-')) {
      i += find_option(words[i]).value_or(kHelp).value.empty() ? 0 : 1;
      continue;
    }
    const auto named = std::ranges::find(kNamedCommands, words[i], &Command::name);
    if (named == kNamedCommands.end()) break;
    words.erase(words.begin() + i);
    return **named;
  }
  return kDistanceCommand;
}

/// The name of a goal among the boards does what --goal does, or else stands for the start.
void take_goal_name(CommandLine& line, const Command& command) {
  std::vector<std::string>& words = line.words();
  const auto name = std::ranges::find_first_of(words, Goal::kNames);
  if (name != words.end() && name == words.begin() && !command.needs_goal) {
    *name = Goal::parse(*name).grid(get_goal(line).shape()).to_string();
    if (words.size() == 1 && !line.has(kFile)) words.emplace_back();  // No moves are meant.
  } else if (name != words.end() && !line.has(kGoal)) {
    line.set(kGoal, *name);
    words.erase(name);
  }
}

Status run(std::vector<std::string> arguments, Output& out) {
  const Command& command = take_command(arguments);
  const std::string name = command.name.empty() ? "lookup" : "lookup " + std::string(command.name);
  const std::vector<Option> options = list_options(command);
  std::vector<Exclusion> exclusions(command.exclusions.begin(), command.exclusions.end());
  if (std::ranges::count(options, kHeader.name, &Option::name) > 0) {
    exclusions.emplace_back(kHeader, kNoHeader);
  }
  CommandLine line(arguments, options, exclusions, name);
  if (line.has(kHelp) || line.has(kVersion)) {
    out << (line.has(kHelp) ? format_help(command) : format_version("lookup"));
    return Status::answered;
  }
  take_goal_name(line, command);
  if (!line.words().empty()) {
    if (!command.takes_queries) {
      throw InputError("unexpected argument " + quote(line.words().front()) + "; " + name +
                       " takes only options");
    }
    if (line.words().front() != line.value(kBlank)) {
      reject_non_board(line.words().front(), command.name.empty());
    }
  }
  Context context{line, out};
  const Status status = command.run(context);
  context.solver.require_named_database();
  return status;
}

}  // namespace
}  // namespace tilebase::tools

int main(int argc, char** argv) {
  using namespace tilebase::tools;
  return run_program("lookup", [&](Output& out) { return run({argv + 1, argv + argc}, out); });
}
