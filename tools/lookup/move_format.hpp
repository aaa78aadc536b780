// Writes move sequences as text.
#pragma once

#include <span>
#include <tilebase/moves.hpp>

#include "common/output.hpp"

namespace tilebase::tools {

struct MoveFormat {
  Notation notation = Notation::blank;
  Metric grouping = Metric::single_tile;  ///< the metric whose moves are the units of the text
  bool adds_lengths = false;              ///< JSON gives the length in both metrics
};

/// A move sequence to format, for text or JSON output.
struct FormattedMoves {
  const Grid& start;
  std::span<const Move> moves;
  MoveFormat format;
};

inline Output& operator<<(Output& out, const FormattedMoves& text) {
  constexpr std::size_t kMaxMove = 7;
  const MoveFormat& format = text.format;
  if (kMaxMove * text.moves.size() > Output::kCapacity || format.notation == Notation::boards) {
    return out << to_string(text.start, text.moves, format.notation, format.grouping);
  }
  return out.advance_to(write_moves(out.reserve(kMaxMove * text.moves.size()), text.start,
                                    text.moves, format.notation, format.grouping));
}

/// Several on a line of text, with commas where their own moves have spaces.
inline Output& operator<<(Output& out, std::span<const FormattedMoves> texts) {
  for (const FormattedMoves& text : texts) {
    const Notation notation = text.format.notation;
    const bool has_spaces =
        notation == Notation::boards ||
        (notation == Notation::number && count_moves(text.moves, text.format.grouping) > 1);
    if (&text != texts.data()) out << (has_spaces ? ", " : " ");
    out << text;
  }
  return out;
}

}  // namespace tilebase::tools
