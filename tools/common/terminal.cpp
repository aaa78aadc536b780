#include "common/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "common/descriptor.hpp"
#include "common/output.hpp"

namespace tilebase::tools {
namespace {

constexpr std::chrono::milliseconds kTimeBetweenDraws{100};
constexpr std::string_view kEraseLine = "\r\x1b[K";

}  // namespace

Terminal::Terminal(int descriptor)
    : descriptor_(descriptor), is_terminal_(::isatty(descriptor) == 1) {}

bool Terminal::color() const {
  const char* const refusal = std::getenv("NO_COLOR");
  return is_terminal_ && (refusal == nullptr || *refusal == '\0');
}

int Terminal::width() const {
  winsize size{};
  return ::ioctl(descriptor_, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string Terminal::wrap(std::string text) const {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  const std::size_t longest = width();
  for (std::size_t line = 0; text.size() - line > longest;) {
    std::size_t space = text.rfind(' ', line + longest);
    while (space != std::string::npos && space > line && is_digit(text[space - 1]) &&
           is_digit(text[space + 1])) {
      space = text.rfind(' ', space - 1);
    }
    if (space == std::string::npos || space < line) break;
    text[space] = '\n';
    line = space + 1;
  }
  return text + '\n';
}

void write_error_stream(std::string_view text) { write_all(STDERR_FILENO, text); }

ProgressBar::ProgressBar()
    : terminal_(STDERR_FILENO), next_draw_(std::chrono::steady_clock::now() + kTimeBetweenDraws) {}

ProgressBar::~ProgressBar() {
  if (drawn_) write_error_stream(kEraseLine);
}

void ProgressBar::show(double fraction, const std::string& label) {
  const auto now = std::chrono::steady_clock::now();
  if (!terminal_.is_terminal() || now < next_draw_) return;
  next_draw_ = now + kTimeBetweenDraws;
  const int length = std::clamp(terminal_.width() - static_cast<int>(label.size()) - 10, 0, 40);
  const std::string filled(static_cast<std::size_t>(fraction * length), '#');
  write_error_stream(std::format("\r{} [{}{}]{:4.0f}%\x1b[K", label, filled,
                                 std::string(length - filled.size(), '.'), 100 * fraction));
  drawn_ = true;
}

}  // namespace tilebase::tools
