#include "arguments.hpp"

#include <nanobind/stl/filesystem.h>

#include <array>
#include <climits>
#include <cmath>
#include <vector>

namespace tilebase::python {
namespace {

[[noreturn]] void throw_type_error(const std::string& expected, nb::handle value) {
  throw nb::type_error((expected + ", not " + nb::inst_name(value).c_str()).c_str());
}

int to_unusual_tile(nb::handle item) {
  if (item.is_none()) return 0;
  if (nb::isinstance<nb::str>(item)) {
    const std::string text = to_text(item);
    if (text.empty() || text == " ") return 0;
    if (const std::optional<int> tile = parse_tile(text)) return *tile;
  } else if (double number = 0; nb::try_cast(item, number) && std::abs(number) < INT_MAX &&
                                number == std::floor(number)) {
    return static_cast<int>(number);
  }
  throw InputError(quote(to_text(item)) + " is not a tile");
}

/// The tiles of a board, gathered from its rows. A small board allocates nothing.
class Tiles {
 public:
  explicit Tiles(std::size_t count) : many_(count <= Shape::kMaxCells ? 0 : count) {}

  void add_row(const nb::tuple& row) {
    for (const nb::handle item : row) {
      int& tile = data()[count_++];
      if (!nb::try_cast(item, tile, false)) tile = to_unusual_tile(item);
    }
  }
  [[nodiscard]] std::span<const int> get_all() { return {data(), count_}; }

 private:
  int* data() { return many_.empty() ? few_.data() : many_.data(); }

  std::array<int, Shape::kMaxCells> few_{};
  std::vector<int> many_;
  std::size_t count_ = 0;
};

}  // namespace

std::string to_text(nb::handle value) {
  const nb::str text(value);
  Py_ssize_t size = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw nb::python_error();
  return {bytes, static_cast<std::size_t>(size)};
}

std::filesystem::path to_path(nb::handle path) {
  std::filesystem::path result;
  if (!nb::try_cast(path, result)) throw_type_error("a path is a str or os.PathLike", path);
  if (result.empty()) throw InputError("the path is empty; expected a file or a directory");
  return result;
}

std::optional<Shape> to_shape(nb::handle size) {
  if (size.is_none()) return std::nullopt;
  if (is_sequence(size) && nb::len(size) == 2) {
    const nb::tuple sides = get_items(size);
    return Shape::parse(to_text(sides[0]) + 'x' + to_text(sides[1]));
  }
  return Shape::parse(to_text(size));
}

QueryOptions make_query_options(unsigned threads, const NodeLimit& limit, MoveOrder order) {
  QueryOptions options{.order = order, .threads = threads};
  if (!limit) return options;
  const auto* const text = std::get_if<std::string_view>(&*limit);
  if (text != nullptr && *text != "unlimited") {
    throw InputError("node_limit is " + quote(*text) + "; expected an integer or \"unlimited\"");
  }
  options.node_limit = text != nullptr ? QueryOptions::kUnlimited : std::get<std::uint64_t>(*limit);
  return options;
}

DistanceRange to_range(nb::handle distance) {
  if (distance.is_none()) return {};
  if (is_list_or_tuple(distance) && nb::len(distance) == 2) {
    return DistanceRange::parse(to_text(distance[0]) + '-' + to_text(distance[1]));
  }
  if (PyRange_Check(distance.ptr())) {
    throw InputError(
        "distance is a range object; expected a pair such as (10, 15), with both ends included");
  }
  return DistanceRange::parse(to_text(distance));
}

Grid to_board(nb::handle board, std::optional<Shape> shape) {
  if (nb::isinstance<nb::str>(board)) return Grid::parse(to_text(board), shape);
  if (!is_sequence(board)) throw_type_error("a board is a str, list, tuple or array", board);
  nb::tuple items = get_items(board);
  if (items.size() == 1 && is_sequence(items[0])) {
    items = get_items(items[0]);  // A table with one row.
  }
  if (items.empty() || !is_sequence(items[0])) {
    Tiles tiles(items.size());
    tiles.add_row(items);
    return {Shape::of_list(tiles.get_all(), shape), tiles.get_all()};
  }
  const std::size_t cols = nb::len(nb::handle(items[0]));
  shape = Shape::of_rows(items.size(), cols, shape);
  Tiles tiles(shape->cells());
  for (const nb::handle row : items) {
    const nb::tuple cells = is_sequence(row) ? get_items(row) : nb::tuple();
    if (cells.size() != cols) throw InputError("the rows of this board differ in length");
    tiles.add_row(cells);
  }
  return {*shape, tiles.get_all()};
}

Grid to_goal(nb::handle goal, std::optional<Shape> shape) {
  if (is_sequence(goal)) return to_board(goal, shape);
  if (!goal.is_none() && !nb::isinstance<nb::str>(goal)) {
    throw_type_error("a goal is a board or a name", goal);
  }
  const Goal given = goal.is_none() ? Goal() : Goal::parse(to_text(goal), shape);
  return given.grid(given.shape().value_or(shape.value_or(Shape{})));
}

Query to_query(nb::handle start, nb::handle goal, nb::handle size) {
  const std::optional<Shape> shape = to_shape(size);
  Query query;
  try {
    query.start = to_board(start, shape);
  } catch (const InputError&) {
    if (shape || goal.is_none()) throw;
    const Shape of_goal = to_goal(goal, std::nullopt).shape();
    if (of_goal == Shape{}) throw;
    query.start = to_board(start, of_goal);
  }
  query.goal = to_goal(goal, query.start.shape());
  return query;
}

std::string to_moves(nb::handle moves, Shape shape, Notation notation) {
  if (moves.is_none()) return "unsolvable";
  if (nb::isinstance<nb::bytes>(moves) || (!is_sequence(moves) && !nb::isinstance<nb::str>(moves) &&
                                           PyNumber_Check(moves.ptr()) == 0)) {
    throw_type_error("moves are a str or a list", moves);
  }
  if (!is_sequence(moves)) return to_text(moves);
  std::string text;
  for (const nb::handle move : get_items(moves)) {
    text += notation == Notation::boards ? to_board(move, shape).to_string() : to_text(move);
    text += ' ';
  }
  return text;
}

}  // namespace tilebase::python
