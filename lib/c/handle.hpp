// The definition of tilebase_solver, and the guard that stops exceptions at the C boundary.
#pragma once

#include <tilebase/tilebase.h>

#include <array>
#include <functional>
#include <string>
#include <tilebase/tilebase.hpp>
#include <utility>

struct tilebase_solver {                    // NOLINT(readability-identifier-naming)
  std::array<tilebase::Solver, 2> solvers;  ///< by metric, so that a change keeps the tables
  tilebase::Metric metric = tilebase::Metric::single_tile;
  tilebase::QueryOptions options;
  tilebase::Notation notation = tilebase::Notation::blank;
  const char* message = "";
  std::string message_text;
  std::array<std::string, 2> texts;  ///< returned by the last call
  int lower_bound = 0;
  int upper_bound = TILEBASE_NONE;

  [[nodiscard]] const tilebase::Solver& get_solver() const {
    return solvers[std::to_underlying(metric)];
  }

  [[nodiscard]] std::string format_moves(const tilebase::Grid& start,
                                         std::span<const tilebase::Move> moves) const {
    return to_string(start, moves, notation, metric);
  }

  const char* store_text(std::string text, std::size_t index = 0) {
    return (texts[index] = std::move(text)).c_str();
  }
};

namespace tilebase::c {

/// Thrown through a search by the progress function.
struct Cancelled {};

std::string format_c_option(const OptionRef& option);

/// Of the exception that is being handled.
tilebase_status translate_exception(tilebase_solver& solver) noexcept;

/// `work` returns false for a goal that cannot be reached.
tilebase_status run_guarded(tilebase_solver* solver, const auto& work) noexcept {
  if (solver == nullptr) return TILEBASE_BAD_INPUT;
  try {
    const bool reachable = work();
    solver->message = reachable ? "" : "the goal cannot be reached";
    return reachable ? TILEBASE_OK : TILEBASE_UNREACHABLE;
  } catch (...) {
    return translate_exception(*solver);
  }
}

template <typename Value>
Value* require_non_null(Value* pointer, const char* name) {
  if (pointer == nullptr) throw InputError(std::string(name) + " is NULL");
  return pointer;
}

/// `name` is for messages.
Grid to_grid(Shape shape, const int* tiles, const char* name);
Grid to_goal(Shape shape, const int* tiles);
void from_grid(const Grid& grid, int* tiles);

}  // namespace tilebase::c
