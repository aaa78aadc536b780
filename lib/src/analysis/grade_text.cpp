// Formats a Grade.
#include <array>
#include <tilebase/solve.hpp>

namespace tilebase {
namespace {

/// Nearly every row of a large file says this, and joining strings would take a fifth of its time.
std::string format_in_moves(std::size_t moves) {
  if (moves < 10 || moves > 99) return "in " + format_count(moves, "move");
  std::string text = "in 00 moves";
  text[3] += static_cast<char>(moves / 10);
  text[4] += static_cast<char>(moves % 10);
  return text;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 5> kNames{"optimal", "longer", "unsolved", "illegal",
                                                   "solved"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

std::string Grade::detail(OptionFormatter formatter) const {
  if (verdict == Verdict::optimal) {
    return distance ? format_in_moves(*distance) : "since there is no solution";
  }
  std::string text;
  if (first_illegal) {
    text = "at move " + std::to_string(*first_illegal) + ", which cannot be made: " + reason;
  } else if (verdict == Verdict::solved) {
    text = format_in_moves(length.value_or(0));
  } else if (verdict == Verdict::longer && !proved) {
    text = "by at least " + format_count(length.value_or(0) - upper_bound.value_or(0), "move");
  } else if (excess) {
    text = "by " + format_count(*excess, "move");
  } else {
    text = length ? "after " + format_count(*length, "move") : "since there is a solution";
  }
  if (first_wasted) text += "; move " + std::to_string(*first_wasted) + " is the first wasted";
  if (!proved) {
    text += "; the shortest solution has at least " + format_count(lower_bound, "move");
  } else {
    text += distance ? "; the shortest solution has " + format_count(*distance, "move")
                     : "; there is no solution";
  }
  if (other_convention) {
    text += "; these moves solve it in the other convention (" +
            formatter({OptionRef::Name::notation, "blank"}) + " or " +
            formatter({OptionRef::Name::notation, "tile"}) + ')';
  }
  return text;
}

}  // namespace tilebase
