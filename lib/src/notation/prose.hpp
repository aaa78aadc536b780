// Tells a line of prose from a board that has a label or a typo, so that no board is skipped.
#pragma once

#include <string_view>
#include <vector>

#include "notation/board_parser.hpp"

namespace tilebase {

/// The longest run of numbers in `line` that could be tiles. Numbers of three digits or more count
/// as packed tiles, and are only joined with others of their length.
std::vector<int> find_longest_tile_run(std::string_view line);

/// Whether `line` has a valid board among its words, or five different tiles in a row: more than
/// half of a 3x3.
bool may_contain_board(BoardParser& parser, std::string_view line, std::optional<Shape> flat_shape);

}  // namespace tilebase
