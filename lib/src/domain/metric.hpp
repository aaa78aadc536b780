// Groups single steps into the moves of a metric.
#pragma once

#include <span>
#include <string>
#include <tilebase/error.hpp>
#include <tilebase/moves.hpp>
#include <utility>

namespace tilebase {

constexpr int get_max_slide_length(Metric metric) {
  return metric == Metric::multi_tile ? Shape::kMaxSide : 1;
}

/// For the features that are defined only in the single-tile metric.
inline void require_single_tile(Metric metric, const std::string& feature) {
  if (metric == Metric::single_tile) return;
  throw InputError(feature + " supports only the single-tile metric, but the metric is mtm");
}

constexpr bool is_vertical(Move move) { return move == Move::up || move == Move::down; }

/// Removes the first move from `steps`, which must not be empty, and returns its steps.
inline std::span<const Move> take_move(std::span<const Move>& steps, Metric metric) {
  std::size_t length = 1;
  while (metric == Metric::multi_tile && length < steps.size() && steps[length] == steps[0]) {
    ++length;
  }
  return std::exchange(steps, steps.subspan(length)).first(length);
}

/// The steps of the first `move_count` moves.
inline std::span<const Move> get_move_prefix(std::span<const Move> steps, std::size_t move_count,
                                             Metric metric) {
  std::span<const Move> remaining = steps;
  for (; move_count > 0; --move_count) take_move(remaining, metric);
  return steps.first(steps.size() - remaining.size());
}

/// The distinct directions of `slides`, in which equal directions are adjacent.
inline Moves get_directions(std::span<const Slide> slides) {
  Moves directions;
  directions.reserve(slides.size());
  for (const Slide slide : slides) {
    if (directions.empty() || directions.back() != slide.direction) {
      directions.push_back(slide.direction);
    }
  }
  return directions;
}

}  // namespace tilebase
