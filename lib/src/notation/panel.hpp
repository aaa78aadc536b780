#pragma once

#include <span>
#include <string>
#include <tilebase/moves.hpp>

namespace tilebase {

/// One step of a drawing.
struct Panel {
  std::string caption;  ///< empty for a board that stands alone
  Grid board;
  int moved_tile = -1;
  Move move{};
};

inline int count_tile_digits(Shape shape) {
  return static_cast<int>(std::to_string(shape.cells() - 1).size());
}

std::string draw_text(std::span<const Panel> panels, const DrawOptions& options);
std::string draw_svg(std::span<const Panel> panels, const DrawOptions& options);

}  // namespace tilebase
