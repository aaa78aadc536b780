#pragma once

#include <concepts>
#include <format>
#include <initializer_list>
#include <string>
#include <string_view>

namespace tilebase {

struct FormatArgument {
  std::string text;

  explicit FormatArgument(std::string_view value) : text(value) {}
  explicit FormatArgument(char value) : text(1, value) {}
  explicit FormatArgument(std::integral auto value) : text(std::to_string(value)) {}
};

std::string substitute_arguments(std::string_view pattern,
                                 std::initializer_list<FormatArgument> arguments);

/// Replaces each "{}" with the next argument. std::format would link floating-point tables and
/// locales, which add 200 KB to the WebAssembly module.
template <typename... Arguments>
std::string format_text(std::format_string<const Arguments&...> pattern,
                        const Arguments&... arguments) {
  return substitute_arguments(pattern.get(), {FormatArgument(arguments)...});
}

}  // namespace tilebase
