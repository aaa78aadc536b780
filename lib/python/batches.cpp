#include "batches.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

namespace tilebase::python {
namespace {

/// A board's items are tiles or rows, and either is shorter than a board.
bool is_one_goal(nb::handle goals, Shape shape) {
  if (!is_sequence(goals)) return true;
  if (nb::len(goals) == 0) return false;
  const nb::object first = get_first_items(goals, 1)[0];
  if (nb::isinstance<nb::str>(first)) return std::cmp_less(nb::len(first), shape.cells());
  return !is_sequence(first) ||
         (std::cmp_less(nb::len(first), shape.cells()) &&
          (nb::len(first) == 0 || !is_sequence(get_first_items(first, 1)[0])));
}

/// The size of the goal or of the first goal, unless it is the default size.
std::optional<Shape> infer_goal_shape(nb::handle goals) {
  const auto shape_of = [](nb::handle goal) -> std::optional<Shape> {
    try {
      const Shape shape = to_goal(goal, std::nullopt).shape();
      return shape == Shape{} ? std::nullopt : std::optional(shape);
    } catch (const InputError&) {
      return std::nullopt;  // It is flat, or its error is reported when it is read.
    }
  };
  if (!is_sequence(goals)) return shape_of(goals);
  if (nb::len(goals) == 0) return std::nullopt;
  const nb::object first = get_first_items(goals, 1)[0];
  if (nb::isinstance<nb::str>(first)) return shape_of(first);
  if (!is_sequence(first) || nb::len(first) == 0) return std::nullopt;
  if (is_sequence(get_first_items(first, 1)[0])) return shape_of(first);
  const std::size_t rows = nb::len(goals);
  return rows > 1 && rows <= Shape::kMaxSide ? shape_of(goals) : std::nullopt;
}

BoardColumn make_goal_column(nb::handle goals, const BoardColumn& starts) {
  if (is_one_goal(goals, starts.shape())) {
    return BoardColumn(to_goal(goals, starts.shape()));
  }
  BoardColumn column("goals", goals, starts.shape());
  if (column.size() == starts.size()) return column;
  throw InputError("len(goals) is " + std::to_string(column.size()) +
                   "; expected one goal or len(starts) (" + std::to_string(starts.size()) + ')');
}

nb::handle select_goal_argument(nb::handle goals, nb::handle goal) {
  if (!goals.is_none() && !goal.is_none()) throw nb::type_error("give goals or goal, not both");
  return goal.is_none() ? goals : goal;
}

}  // namespace

BoardColumn::BoardColumn(const char* name, nb::handle boards, std::optional<Shape> shape)
    : name_(name) {
  if (nb::isinstance<nb::str>(boards)) {
    throw nb::type_error("expected a sequence of boards, not one str");
  }
  array_ = as_integer_array(boards);
  if (array_.is_valid()) {
    take_array(shape);
    return;
  }
  const nb::object rows = is_sequence(boards) ? get_items(boards) : nb::borrow(boards);
  for (const nb::handle board : rows) {
    try {
      boards_.push_back(to_board(board, shape));
    } catch (const InputError& error) {
      fail(boards_.size(), error);
    }
    shape = boards_.back().shape();
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
  shape_ = shape.value_or(Shape{});
}

void BoardColumn::take_array(std::optional<Shape> shape) try {
  const bool flat = array_.ndim() == 2;
  if (!flat && array_.ndim() != 3) {
    throw InputError("an array of boards has the shape (N, rows, cols) or (N, cells)");
  }
  shape_ = flat ? Shape::of_list(array_.shape(1), shape)
                : Shape::of_rows(array_.shape(1), array_.shape(2), shape);
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    cell_offsets_.push_back(flat ? cell * array_.stride(1)
                                 : cell / shape_.cols() * array_.stride(1) +
                                       cell % shape_.cols() * array_.stride(2));
  }
} catch (InputError& error) {
  error.locate({.source = name_});
  throw;
}

void BoardColumn::read_boards(std::size_t first, std::span<Board> out) const {
  if (!array_.is_valid()) {
    std::ranges::transform(std::span(boards_).subspan(first, out.size()), out.begin(),
                           &Grid::board);
  } else {
    with_integer_type(array_,
                      [&]<typename Number>(Number /*zero*/) { read_numbers<Number>(first, out); });
  }
}

template <typename Number>
void BoardColumn::read_numbers(std::size_t first, std::span<Board> out) const {
  const std::size_t cells = shape_.cells();
  const auto* const data = static_cast<const std::uint8_t*>(array_.data());
  const std::int64_t stride = array_.stride(0);
  const auto row_at = [&](std::size_t i) { return static_cast<std::int64_t>(first + i) * stride; };
  const auto as_byte = [cells](Number number) -> std::uint8_t {
    if (std::cmp_equal(number, -1) || std::cmp_equal(number, cells)) return 0;
    return std::in_range<std::uint8_t>(number) ? number : UINT8_MAX;
  };
  const bool dense =
      std::cmp_equal(stride, cells) && cell_offsets_[1] == 1 && cell_offsets_.back() + 1 == stride;
  if (dense && std::same_as<Number, std::uint8_t> &&
      Board::from_bytes(shape_, {data + row_at(0), out.size() * cells}, out) == out.size()) {
    return;
  }

  std::array<std::uint8_t, kChunkSize * Shape::kMaxCells> bytes;
  const std::size_t count = out.size() * cells;
  if (dense) {
    const std::int64_t begin = row_at(0);
    for (std::size_t i = 0; i < count; ++i) {
      bytes[i] = as_byte(read_number<Number>(data, begin + static_cast<std::int64_t>(i)));
    }
  } else {
    for (std::size_t cell = 0; cell < cells; ++cell) {
      const std::int64_t offset = cell_offsets_[cell];
      for (std::size_t i = 0; i < out.size(); ++i) {
        bytes[i * cells + cell] = as_byte(read_number<Number>(data, row_at(i) + offset));
      }
    }
  }
  const std::size_t good = Board::from_bytes(shape_, {bytes.data(), count}, out);
  if (good < out.size()) {
    static_cast<void>(get_grid(first + good));  // It throws, and names the tile.
  }
}

Grid BoardColumn::get_grid(std::size_t index) const try {
  if (!array_.is_valid()) return boards_[index];
  std::vector<int> tiles(cell_offsets_.size());
  with_integer_type(array_, [&]<typename Number>(Number /*zero*/) {
    const std::int64_t row = static_cast<std::int64_t>(index) * array_.stride(0);
    std::ranges::transform(cell_offsets_, tiles.begin(), [&](std::int64_t offset) {
      const auto number = read_number<Number>(array_.data(), row + offset);
      if (!std::in_range<int>(number)) throw InputError(std::to_string(number) + " is not a tile");
      return static_cast<int>(number);
    });
  });
  return {shape_, tiles};
} catch (const InputError& error) {
  fail(index, error);
}

void BoardColumn::fail(std::size_t index, InputError error) const {
  error.locate({.source = name_ + ('[' + std::to_string(index) + ']')});
  throw std::move(error);
}

Batch::Batch(nb::handle starts, nb::handle goals, nb::handle goal, nb::handle size)
    : starts_(
          "starts", starts,
          size.is_none() ? infer_goal_shape(select_goal_argument(goals, goal)) : to_shape(size)),
      goals_(make_goal_column(select_goal_argument(goals, goal), starts_)) {}

void Batch::for_each_start(const std::function<void(std::size_t, const Grid&)>& visit) const {
  std::array<Board, kChunkSize> boards;
  for (std::size_t first = 0; first < size(); first += kChunkSize) {
    const std::size_t count = std::min(kChunkSize, size() - first);
    if (shape().fits_board()) starts_.read_boards(first, {boards.data(), count});
    for (std::size_t i = 0; i < count; ++i) {
      visit(first + i, shape().fits_board() ? Grid(boards[i]) : starts_.get_grid(first + i));
    }
    check_signals();
  }
}

BoardArray::BoardArray(Shape shape, std::size_t expected) : shape_(shape) {
  if (shape.cells() > 1 << 8) tiles_.emplace<1>();
  if (shape.cells() > 1 << 16) tiles_.emplace<2>();
  std::visit([&](auto& tiles) { tiles.reserve(expected * shape.cells()); }, tiles_);
}

void BoardArray::add(const Grid& board) {
  if (shape_.fits_board()) return add(std::array{board.board()});
  const std::vector<int> more = board.tiles();
  std::visit([&](auto& tiles) { tiles.append_range(more); }, tiles_);
}

void BoardArray::add(std::span<const Board> boards) {
  std::vector<std::uint8_t>& tiles = std::get<0>(tiles_);
  tiles.resize(tiles.size() + boards.size() * shape_.cells());
  Board::to_bytes(boards, std::span(tiles).last(boards.size() * shape_.cells()));
}

nb::object BoardArray::finish() {
  return std::visit(
      [&](auto& tiles) {
        const std::size_t count = tiles.size() / shape_.cells();
        return to_array(std::move(tiles), {count, static_cast<std::size_t>(shape_.rows()),
                                           static_cast<std::size_t>(shape_.cols())});
      },
      tiles_);
}

}  // namespace tilebase::python
