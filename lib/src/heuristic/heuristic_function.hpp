#pragma once

#include <concepts>

#include "domain/grid_state.hpp"

namespace tilebase {

/// An incremental heuristic, which follows one GridState through a search.
///
/// get_delta() gets the state before the move and modifies nothing, so pruning costs one call.
/// `Delta::change` is the change in the value; other members hold what apply() and revert() need.
template <typename T>
concept HeuristicFunction = requires(T heuristic, const GridState& state, const TileMove& tile_move,
                                     const T::Delta& delta) {
  { heuristic.get_value() } -> std::same_as<int>;
  { heuristic.get_delta(state, tile_move) } -> std::same_as<typename T::Delta>;
  { delta.change } -> std::convertible_to<int>;
  heuristic.apply(delta);
  heuristic.revert(delta);
};

}  // namespace tilebase
