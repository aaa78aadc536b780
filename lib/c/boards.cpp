// Reading, making and drawing boards.
#include "handle.hpp"

#include <utility>

using tilebase::Grid;
using tilebase::Shape;
using tilebase::c::from_grid;
using tilebase::c::require_non_null;
using tilebase::c::run_guarded;

namespace {

std::optional<Shape> get_expected_shape(const int* rows, const int* cols) {
  const bool is_unspecified = *require_non_null(rows, "rows") == 0;
  if (*require_non_null(cols, "cols") == 0 && is_unspecified) return std::nullopt;
  return Shape(*rows, *cols);
}

void store_shape(Shape shape, int* rows, int* cols) {
  *rows = shape.rows();
  *cols = shape.cols();
}

}  // namespace

tilebase_status tilebase_parse(tilebase_solver* solver, const char* text, int* rows, int* cols,
                               int* tiles, size_t capacity) {
  return run_guarded(solver, [&] {
    const Grid board = Grid::parse(require_non_null(text, "text"), get_expected_shape(rows, cols));
    if (std::cmp_greater(board.shape().cells(), capacity)) {
      throw tilebase::InputError("this board is " + board.shape().to_string() +
                                 ", but capacity is " + std::to_string(capacity));
    }
    from_grid(board, require_non_null(tiles, "tiles"));
    store_shape(board.shape(), rows, cols);
    return true;
  });
}

tilebase_status tilebase_size_of_list(tilebase_solver* solver, size_t count, int* rows, int* cols) {
  return run_guarded(solver, [&] {
    store_shape(Shape::of_list(count, get_expected_shape(rows, cols)), rows, cols);
    return true;
  });
}

tilebase_status tilebase_goal(tilebase_solver* solver, int rows, int cols, const char* name,
                              int* tiles) {
  return run_guarded(solver, [&] {
    const Shape shape(rows, cols);
    const Grid goal = tilebase::Goal::parse(require_non_null(name, "name"), shape).grid(shape);
    if (tiles != nullptr) from_grid(goal, tiles);
    return true;
  });
}

tilebase_status tilebase_apply(tilebase_solver* solver, int rows, int cols, const int* start,
                               const char* moves, int* after) {
  return run_guarded(solver, [&] {
    const Grid board = tilebase::c::to_grid({rows, cols}, start, "start");
    from_grid(apply_moves(board, parse_moves(board, require_non_null(moves, "moves"),
                                             solver->notation, solver->metric)),
              require_non_null(after, "after"));
    return true;
  });
}

tilebase_status tilebase_draw(tilebase_solver* solver, int rows, int cols, const int* start,
                              const char* moves, int svg, const char** picture) {
  return run_guarded(solver, [&] {
    const Grid board = tilebase::c::to_grid({rows, cols}, start, "start");
    const tilebase::Moves steps =
        parse_moves(board, moves != nullptr ? moves : "", solver->notation, solver->metric);
    *require_non_null(picture, "picture") = solver->store_text(draw(
        board, steps, {.notation = solver->notation, .svg = svg != 0, .metric = solver->metric}));
    return true;
  });
}

tilebase_status tilebase_scramble(tilebase_solver* solver, int rows, int cols, const int* goal,
                                  int least, int most, const uint64_t* seed, size_t count,
                                  int* boards) {
  return run_guarded(solver, [&] {
    if (least < 0) {
      throw tilebase::InputError("least is negative; expected a distance of at least 0");
    }
    int* out = count > 0 ? require_non_null(boards, "boards") : boards;
    const auto write = [&](const Grid& board, std::optional<int> /*distance*/) {
      from_grid(board, out);
      out += board.shape().cells();
    };
    solver->get_solver().scramble(tilebase::c::to_goal({rows, cols}, goal),
                                  {.count = count,
                                   .range = {least, most},
                                   .seed = seed != nullptr ? std::optional(*seed) : std::nullopt},
                                  write, solver->options);
    return true;
  });
}
