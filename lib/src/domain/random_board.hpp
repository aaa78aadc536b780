// Random boards. Seeded results are stable across releases, so the algorithms must not change.
#pragma once

#include <tilebase/grid.hpp>

#include "util/random.hpp"

namespace tilebase {

/// Swaps two tiles. Applying it twice restores the board.
Grid flip_parity(const Grid& board);

/// Uniform among the boards that can reach `goal`.
Grid shuffle_board(const Grid& goal, Random& random);

/// Applies `moves` random moves, none of which undoes the last.
Grid apply_random_walk(const Grid& start, int moves, Random& random);

}  // namespace tilebase
