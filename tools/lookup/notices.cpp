#include "lookup/notices.hpp"

#include <unistd.h>

#include <limits>
#include <utility>

#include "common/option_names.hpp"

namespace tilebase::tools {

Notices::Notices(Output& out, Solver solver, bool from_file)
    : out_(out), solver_(std::move(solver)), errors_(STDERR_FILENO) {
  // Limits the explanations for a file with many unreachable goals.
  constexpr int kExplanationsPerFile = 3;
  if (errors_.is_terminal()) {
    is_interactive_ = Terminal(STDOUT_FILENO).is_terminal();
    const bool typed = !from_file && Terminal(STDIN_FILENO).is_terminal();
    explanations_left_ = typed ? std::numeric_limits<int>::max() : kExplanationsPerFile;
  }
}

void Notices::warn(const std::string& text) const {
  out_.flush();
  write_error_stream("lookup: " + text + '\n');
}

void Notices::write_paragraph(const std::string& text) const {
  out_.flush();
  write_error_stream(errors_.wrap(text));
}

void Notices::explain_unreachable(const Grid& start, const Grid& goal) {
  if (!explains()) return;
  --explanations_left_;
  write_paragraph(solver_.explain_unreachable(start, goal, format_command_line_option));
}

}  // namespace tilebase::tools
