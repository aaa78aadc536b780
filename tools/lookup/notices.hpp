// The messages that lookup writes to standard error. Each first flushes standard output.
#pragma once

#include <string>
#include <tilebase/solver.hpp>

#include "common/output.hpp"
#include "common/terminal.hpp"

namespace tilebase::tools {

class Notices {
 public:
  /// `from_file` says that the queries are not typed.
  Notices(Output& out, Solver solver, bool from_file);

  void warn(const std::string& text) const;

  /// Whether standard output and standard error are both terminals.
  [[nodiscard]] bool is_interactive() const { return is_interactive_; }
  /// Writes a wrapped paragraph.
  void write_paragraph(const std::string& text) const;

  /// Whether explain_unreachable() would say anything, which it does only on a terminal.
  [[nodiscard]] bool explains() const { return explanations_left_ > 0; }
  void explain_unreachable(const Grid& start, const Grid& goal);

 private:
  Output& out_;
  Solver solver_;
  Terminal errors_;
  bool is_interactive_ = false;
  int explanations_left_ = 0;
};

}  // namespace tilebase::tools
