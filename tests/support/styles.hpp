// Ways to write a board on one line. The first two are packed.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tilebase/grid.hpp>

namespace tilebase::test {

struct Style {
  std::string_view open;
  std::string_view between_tiles;
  std::string_view between_rows;
  std::string_view close;

  [[nodiscard]] std::string of(const Grid& board, char blank) const {
    const Shape shape = board.shape();
    std::string text(open);
    for (int cell = 0; cell < shape.cells(); ++cell) {
      if (cell > 0) text += cell % shape.cols() == 0 ? between_rows : between_tiles;
      text += board[cell] == 0 ? std::string(1, blank) : std::to_string(board[cell]);
    }
    return text.append(close);
  }
};

inline constexpr std::array<Style, 9> kStyles{{{"", "", "", ""},
                                               {"", "", "/", ""},
                                               {"", " ", " ", ""},
                                               {"", " ", "/", ""},
                                               {"", ",", ",", ""},
                                               {"\"", "  ", "  ", "\""},
                                               {"(", ", ", ", ", ")"},
                                               {"[[", ", ", "], [", "]]"},
                                               {"", "\u00a0", " | ", ""}}};

}  // namespace tilebase::test
