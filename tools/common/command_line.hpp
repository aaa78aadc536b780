// Splits arguments into options and positional words. Values stay text, because CLI11's converters
// and validators read 010 as octal, wrap -1 to a huge number, and split a nested list.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/error.hpp>
#include <tilebase/metric.hpp>
#include <utility>
#include <vector>

namespace tilebase::tools {

struct Option {
  std::string_view name;
  std::string_view value;  ///< what it takes, for the help; empty for a flag
  std::string_view help;
  std::string_view letter;  ///< a short name, such as "-f"
  bool repeats = false;
};

inline constexpr Option kThreads{"--threads", "N", "Number of threads (default: one per core)"};
inline constexpr Option kMetric{
    "--metric", "NAME",
    "stm (a move slides one tile, default) or mtm\n(any number of tiles in a row or column)"};
inline constexpr Option kHelp{"--help", "", "Show this help", "-h"};
inline constexpr Option kVersion{"--version", "", "Show the version"};

/// Two options that cannot go together.
using Exclusion = std::pair<Option, Option>;

struct Subcommand {
  std::string_view name;
  std::string_view summary;
};

class CommandLine {
 public:
  /// Throws InputError for an unknown option, an excluded one, or a missing or repeated value.
  CommandLine(std::span<const std::string> arguments, std::span<const Option> options,
              std::span<const Exclusion> exclusions, const std::string& command);

  [[nodiscard]] bool has(const Option& option) const { return values_.contains(option.name); }
  [[nodiscard]] std::optional<std::string> value(const Option& option) const;
  /// For an option that repeats.
  [[nodiscard]] std::vector<std::string> values(const Option& option) const;
  /// Throws InputError for anything but a whole decimal number from `min_value` to `max_value`.
  [[nodiscard]] std::optional<std::uint64_t> get_number(const Option& option,
                                                        std::uint64_t min_value = 0,
                                                        std::uint64_t max_value = UINT64_MAX) const;

  void set(const Option& option, const std::string& value) { values_[option.name] = {value}; }
  [[nodiscard]] std::vector<std::string>& words() { return words_; }
  [[nodiscard]] const std::vector<std::string>& words() const { return words_; }

 private:
  std::map<std::string_view, std::vector<std::string>> values_;
  std::vector<std::string> words_;
};

/// The part of a help text that lists these options and subcommands.
std::string format_option_list(std::span<const Option> options,
                               std::span<const Subcommand> subcommands = {});

/// The value of kThreads, or 0.
unsigned get_thread_count(const CommandLine& line);
/// The value of kMetric, or the single-tile metric.
Metric get_metric(const CommandLine& line);

/// Returns parse(value) if the option is given. An InputError gets the option as its source.
template <typename Parse>
auto parse_option(const CommandLine& line, const Option& option, const Parse& parse)
    -> std::optional<decltype(parse(""))> try {
  const std::optional<std::string> text = line.value(option);
  if (!text) return std::nullopt;
  return parse(*text);
} catch (InputError& error) {
  error.locate({.source = std::string(option.name)});
  throw;
}

}  // namespace tilebase::tools
