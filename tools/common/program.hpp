// The entry and exit of a tool.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "common/output.hpp"

namespace tilebase::tools {

enum class Status : std::uint8_t {
  answered = 0,
  check_failed = 1,  ///< by check or audit
  bad_input = 2,
  failed = 3,  ///< a database, a read or a write
};

/// Runs `work`, writes its output, and turns what it throws into a message and an exit status.
int run_program(std::string_view name, const std::function<Status(Output&)>& work);

/// What --version prints.
std::string format_version(std::string_view name);

}  // namespace tilebase::tools
