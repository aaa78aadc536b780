#include "common/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cctype>
#include <charconv>
#include <format>
#include <tilebase/error.hpp>

namespace tilebase::tools {
namespace {

std::string format_names(const Option& option, std::string_view comma) {
  if (option.letter.empty()) return std::string(option.name);
  return std::string(option.letter).append(comma).append(option.name);
}

/// A hyphen also begins -1, and a board whose first cell is the blank.
bool looks_like_option(const std::string& word) {
  const std::size_t name = word.find_first_not_of('-');
  return (name == 1 || name == 2) && std::isalpha(static_cast<unsigned char>(word[name])) != 0;
}

void add_options(CLI::App& app, std::span<const Option> options) {
  app.set_help_flag();
  for (const Option& option : options) {
    const std::string names = format_names(option, ",");
    if (option.value.empty()) {
      app.add_flag(names)->disable_flag_override();
    } else {
      app.add_option(names)->type_name(std::string(option.value))->take_all();
    }
  }
}

}  // namespace

CommandLine::CommandLine(std::span<const std::string> arguments, std::span<const Option> options,
                         std::span<const Exclusion> exclusions, const std::string& command) {
  CLI::App app;
  app.allow_extras();
  add_options(app, options);
  for (const auto& [one, other] : exclusions) {
    app.get_option(std::string(one.name))->excludes(std::string(other.name));
  }
  for (const std::string& word : arguments) {  // CLI11 would take the next word for the value.
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      throw InputError(printable(word) + " has an empty value; expected a nonempty one");
    }
  }
  try {
    app.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ParseError& error) {
    throw InputError(printable(error.what()));
  }
  for (const Option& option : options) {
    const CLI::results_t& given = app.get_option(std::string(option.name))->results();
    if (given.size() > 1 && !option.value.empty() && !option.repeats) {
      throw InputError(std::string(option.name) + " is given more than once; expected one value");
    }
    if (given.empty()) continue;
    if (std::ranges::count(given, "") > 0) {
      throw InputError(std::string(option.name) + " has an empty value; expected a nonempty one");
    }
    values_[option.name] = given;
  }
  for (const std::string& word : app.remaining()) {
    if (looks_like_option(word)) {
      throw InputError("unknown option " + quote(word) + " for " + command,
                       "see " + command + " --help");
    }
    if (word != "--") words_.push_back(word);
  }
}

std::optional<std::string> CommandLine::value(const Option& option) const {
  return has(option) ? std::optional(values_.at(option.name).front()) : std::nullopt;
}

std::vector<std::string> CommandLine::values(const Option& option) const {
  return has(option) ? values_.at(option.name) : std::vector<std::string>{};
}

std::optional<std::uint64_t> CommandLine::get_number(const Option& option, std::uint64_t min_value,
                                                     std::uint64_t max_value) const {
  if (!has(option)) return std::nullopt;
  const std::string& text = values_.at(option.name).front();
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < min_value ||
      number > max_value) {
    throw InputError(std::format("{} is {}; expected an integer from {} to {}",
                                 format_names(option, " or "), quote(text), min_value, max_value));
  }
  return number;
}

std::string format_option_list(std::span<const Option> options,
                               std::span<const Subcommand> subcommands) {
  constexpr std::size_t kHelpColumn = 24;
  CLI::App app;
  add_options(app, options);
  for (const Option& option : options) {
    app.get_option(std::string(option.name))->description(std::string(option.help));
  }
  for (const auto& [name, summary] : subcommands) {
    app.add_subcommand(std::string(name), std::string(summary))
        ->group("Commands, each with its own --help");
  }
  CLI::Formatter formatter;
  formatter.column_width(kHelpColumn);
  return formatter.make_subcommands(&app, CLI::AppFormatMode::Normal) +
         formatter.make_groups(&app, CLI::AppFormatMode::Normal);
}

unsigned get_thread_count(const CommandLine& line) {
  constexpr std::uint64_t kMaxThreads = 1024;
  return static_cast<unsigned>(line.get_number(kThreads, 1, kMaxThreads).value_or(0));
}

Metric get_metric(const CommandLine& line) {
  return parse_option(line, kMetric, parse_metric).value_or(Metric::single_tile);
}

}  // namespace tilebase::tools
