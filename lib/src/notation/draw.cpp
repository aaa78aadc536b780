#include <array>
#include <vector>

#include "domain/metric.hpp"
#include "notation/panel.hpp"

namespace tilebase {

std::string draw(const Grid& start, std::span<const Move> moves, const DrawOptions& options) {
  const Notation notation =
      options.notation == Notation::boards ? Notation::blank : options.notation;
  const std::vector<Grid> boards = boards_along(start, moves, options.metric);
  // Next to the picture's arrow, a letter must say whether it is the blank's or the tile's
  // direction.
  constexpr std::array kMovers{": blank ", ": tile ", ": tile "};
  const char* const mover = options.svg ? kMovers[static_cast<std::size_t>(notation)] : ": ";
  std::vector<Panel> panels{{moves.empty() ? "" : "start", start}};
  for (std::size_t made = 1; made < boards.size(); ++made) {
    const Grid& before = boards[made - 1];
    const std::span<const Move> steps = take_move(moves, options.metric);
    panels.push_back(
        {std::to_string(made) + mover + to_string(before, steps, notation, options.metric),
         boards[made], before[boards[made].blank()], steps[0]});
  }
  return options.svg ? draw_svg(panels, options) : draw_text(panels, options);
}

}  // namespace tilebase
