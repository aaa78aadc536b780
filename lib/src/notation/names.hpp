#pragma once

#include <span>
#include <tilebase/error.hpp>

#include "notation/characters.hpp"
#include "util/format.hpp"

namespace tilebase {

/// The enumerator whose index in `names` matches `text`. `kind` describes Enum for the error.
template <typename Enum>
Enum parse_name(std::string_view text, std::span<const std::string_view> names, const char* kind) {
  std::string choices;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (equals_ignore_case(text, names[index])) return static_cast<Enum>(index);
    if (index > 0) choices += index + 1 == names.size() ? " or " : ", ";
    choices += names[index];
  }
  throw InputError(format_text("{} is not a valid {}; expected {}", quote(text), kind, choices));
}

}  // namespace tilebase
