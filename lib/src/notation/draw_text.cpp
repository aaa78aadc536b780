#include <algorithm>

#include "notation/panel.hpp"

namespace tilebase {
namespace {

std::string draw_row(const Panel& panel, int row, bool color) {
  const Shape shape = panel.board.shape();
  std::string line;
  for (int col = 0; col < shape.cols(); ++col) {
    const int tile = panel.board[row * shape.cols() + col];
    const std::string name = tile == 0 ? "." : std::to_string(tile);
    line.append(count_tile_digits(shape) - name.size(), ' ');
    if (tile != panel.moved_tile) {
      line += ' ' + name + ' ';
    } else {
      line += color ? "\x1b[1;33m[" + name + "]\x1b[0m" : '[' + name + ']';
    }
  }
  return line;
}

void end_line(std::string& text) {
  text.erase(text.find_last_not_of(' ') + 1);
  text += '\n';
}

}  // namespace

std::string draw_text(std::span<const Panel> panels, const DrawOptions& options) {
  constexpr std::size_t kGap = 2;
  const Shape shape = panels.front().board.shape();
  const std::size_t board_width = shape.cols() * (count_tile_digits(shape) + 2);
  const auto length = [](const Panel& panel) { return panel.caption.size() + 1; };
  const std::size_t pitch =
      std::max(board_width, length(*std::ranges::max_element(panels, {}, length))) + kGap;
  const std::size_t abreast = std::max<std::size_t>(1, (std::max(options.width, 0) + kGap) / pitch);
  std::string text;
  for (std::size_t first = 0; first < panels.size(); first += abreast) {
    const auto band = panels.subspan(first, std::min(abreast, panels.size() - first));
    if (first > 0) text += '\n';
    if (panels.size() > 1) {
      for (const Panel& panel : band) {
        text += ' ' + panel.caption + std::string(pitch - length(panel), ' ');
      }
      end_line(text);
    }
    for (int row = 0; row < shape.rows(); ++row) {
      for (const Panel& panel : band) {
        text += draw_row(panel, row, options.color) + std::string(pitch - board_width, ' ');
      }
      end_line(text);
    }
  }
  return text;
}

}  // namespace tilebase
