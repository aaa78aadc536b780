// Each board lies on a white card of its own, so that it reads the same on any page. The moved tile
// has a heavy outline and an arrow as well as a color, for printers that have none.
#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <tilebase/wording.hpp>

#include "domain/cell.hpp"
#include "notation/panel.hpp"

namespace tilebase {
namespace {

constexpr int kPitch = 36;  // From one cell to the next.
constexpr int kTileGap = 2;
constexpr int kCardMargin = 8;
constexpr int kCaptionHeight = 20;
constexpr int kCardGap = 10;
constexpr int kPixelsPerColumn = 9;

/// Substitutes the numbers for the dollar signs.
std::string substitute(std::string_view pattern, std::initializer_list<int> numbers) {
  std::string text;
  for (const int number : numbers) {
    const std::size_t index = pattern.find('$');
    text.append(pattern.substr(0, index)).append(std::to_string(number));
    pattern.remove_prefix(index + 1);
  }
  return text.append(pattern);
}

class Card {
 public:
  explicit Card(const Panel& first)
      : shape_(first.board.shape()),
        top_(kCardMargin + (first.caption.empty() ? 0 : kCaptionHeight)),
        font_size_(std::min(18, 46 / count_tile_digits(shape_))) {}

  [[nodiscard]] int width() const { return shape_.cols() * kPitch + 2 * kCardMargin; }
  [[nodiscard]] int height() const { return top_ + shape_.rows() * kPitch + kCardMargin; }

  [[nodiscard]] std::string draw(const Panel& panel) const {
    std::string svg = substitute(
        R"(<rect width="$" height="$" rx="8" fill="#fff" stroke="#94a3b8"/>)", {width(), height()});
    if (!panel.caption.empty()) {
      svg += substitute(R"(<text x="$" y="$" font-size="13">)", {width() / 2, top_ - 8}) +
             panel.caption + "</text>";
    }
    std::string numbers = substitute(R"(<g font-size="$">)", {font_size_});
    svg += R"(<g fill="#e8edf3" stroke="#475569">)";
    for (int number = 0; number < shape_.cells(); ++number) {
      const Cell cell = get_cell(shape_, number);
      const int x = kCardMargin + cell.col * kPitch + kPitch / 2;
      const int y = top_ + cell.row * kPitch + kPitch / 2;
      const int tile = panel.board[number];
      if (tile == 0) {
        svg += panel.moved_tile > 0 ? draw_arrow(x, y, opposite(panel.move)) : "";
        continue;
      }
      constexpr int kHalf = kPitch / 2 - kTileGap;
      svg += substitute(R"(<rect x="$" y="$" width="$" height="$" rx="4")",
                        {x - kHalf, y - kHalf, 2 * kHalf, 2 * kHalf});
      svg += tile == panel.moved_tile ? R"( fill="#fcd34d" stroke="#0f172a" stroke-width="3"/>)"
                                      : "/>";
      numbers += substitute(R"(<text x="$" y="$">$</text>)", {x, y + font_size_ * 3 / 8, tile});
    }
    return svg + "</g>" + numbers + "</g>";
  }

 private:
  /// In the cell that the tile has left, and pointing after it.
  static std::string draw_arrow(int x, int y, Move direction) {
    const auto [down, right] = get_adjacent_cell({}, direction);
    return substitute(R"(<path d="M$ $L$ $L$ $z" fill="#0f172a" stroke="none"/>)",
                      {x + 11 * right, y + 11 * down, x + right + 7 * down, y + down + 7 * right,
                       x + right - 7 * down, y + down - 7 * right});
  }

  Shape shape_;
  int top_;
  int font_size_;
};

}  // namespace

std::string draw_svg(std::span<const Panel> panels, const DrawOptions& options) {
  const Card card(panels.front());
  const int count = static_cast<int>(panels.size());
  const Cell pitch{card.height() + kCardGap, card.width() + kCardGap};
  const int max_width = std::clamp(options.width, 0, 100'000) * kPixelsPerColumn + kCardGap;
  const int column_count = std::clamp(max_width / pitch.col, 1, count);
  const int width = column_count * pitch.col - kCardGap + 2;
  const int height = (count + column_count - 1) / column_count * pitch.row - kCardGap + 2;
  std::string svg = substitute(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="$" height="$" viewBox="-1 -1 $ $" role="img")"
      R"( font-family="sans-serif" text-anchor="middle" fill="#0f172a">)",
      {width, height, width, height});
  const Grid& start = panels.front().board;
  svg += "<title>" +
         (start.shape().cells() <= 25 ? start.to_string()
                                      : "A board of " + start.shape().to_string()) +
         (count > 1 ? ", and " + format_count(count - 1, "move") : "") + "</title>";
  for (int index = 0; index < count; ++index) {
    svg += substitute(R"x(<g transform="translate($ $)">)x",
                      {index % column_count * pitch.col, index / column_count * pitch.row}) +
           card.draw(panels[index]) + "</g>";
  }
  return svg + "</svg>\n";
}

}  // namespace tilebase
