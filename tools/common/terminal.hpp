// Output that is shown only on a terminal.
#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace tilebase::tools {

class Terminal {
 public:
  /// Looks at one of the standard file descriptors.
  explicit Terminal(int descriptor);

  [[nodiscard]] bool is_terminal() const { return is_terminal_; }
  [[nodiscard]] bool color() const;
  /// 80 where there is no terminal.
  [[nodiscard]] int width() const;
  /// Breaks a paragraph between words, and never within a board.
  [[nodiscard]] std::string wrap(std::string text) const;

 private:
  int descriptor_;
  bool is_terminal_;
};

void write_error_stream(std::string_view text);

/// Shows on standard error where that is a terminal and the work takes a while.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  /// Erases the bar.
  ~ProgressBar();

  void show(double fraction, const std::string& label);

 private:
  Terminal terminal_;
  std::chrono::steady_clock::time_point next_draw_;
  bool drawn_ = false;
};

}  // namespace tilebase::tools
