#pragma once

#include <string>
#include <tilebase/wording.hpp>

namespace tilebase::tools {

/// The OptionFormatter for the command line.
std::string format_command_line_option(const OptionRef& option);

}  // namespace tilebase::tools
