// Many boards at once: arrays of any integer type and strides, or sequences of boards.
#pragma once

#include <functional>
#include <span>
#include <tilebase/board_span.hpp>
#include <type_traits>
#include <variant>
#include <vector>

#include "arguments.hpp"

namespace tilebase::python {

/// The most boards that are read at once.
inline constexpr std::size_t kChunkSize = BoardSpan::kMaxChunk;

/// One argument's boards. An array is converted only as it is read.
class BoardColumn final : public BoardSource {
 public:
  /// `name` is for messages. Flat rows have the size `shape`, or else are squares.
  BoardColumn(const char* name, nb::handle boards, std::optional<Shape> shape);
  /// The same board at every index.
  explicit BoardColumn(const Grid& board) : shape_(board.shape()), boards_{board}, repeats_(true) {}

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] std::size_t size() const override {
    return array_.is_valid() ? array_.shape(0) : boards_.size();
  }
  [[nodiscard]] bool is_flat_array() const { return array_.is_valid() && array_.ndim() == 2; }
  /// The next two do not need the GIL.
  [[nodiscard]] Grid get_grid(std::size_t index) const override;
  void read_boards(std::size_t first, std::span<Board> out) const override;
  [[nodiscard]] BoardSpan get_span() const {
    return repeats_ ? BoardSpan(boards_.front()) : BoardSpan(*this);
  }

 private:
  void take_array(std::optional<Shape> shape);
  template <typename Number>
  void read_numbers(std::size_t first, std::span<Board> out) const;
  [[noreturn]] void fail(std::size_t index, InputError error) const;

  const char* name_ = "";
  Shape shape_;
  Array array_;
  std::vector<std::int64_t> cell_offsets_;
  std::vector<Grid> boards_;
  bool repeats_ = false;
};

class Batch {
 public:
  /// `goals` is one goal, or one for each start. `goal` is another name for it.
  Batch(nb::handle starts, nb::handle goals, nb::handle goal, nb::handle size);

  [[nodiscard]] std::size_t size() const { return starts_.size(); }
  [[nodiscard]] Shape shape() const { return starts_.shape(); }

  [[nodiscard]] BoardSpan get_starts() const { return starts_.get_span(); }
  [[nodiscard]] BoardSpan get_goals() const { return goals_.get_span(); }
  /// Calls visit(row, start) in order. Ctrl-C stops it.
  void for_each_start(const std::function<void(std::size_t, const Grid&)>& visit) const;

 private:
  BoardColumn starts_;
  BoardColumn goals_;
};

/// A NumPy array of `Shown`, or else of `Item`, that takes over `items`.
template <typename Shown = void, typename Item>
nb::object to_array(std::vector<Item> items, std::initializer_list<std::size_t> shape) {
  nb::module_::import_("numpy");  // For the usual message where it is not installed.
  items.reserve(1);               // An empty array needs an address too.
  auto* const owned = new std::vector<Item>(std::move(items));
  const nb::capsule owner(
      owned, [](void* vector) noexcept { delete static_cast<std::vector<Item>*>(vector); });
  return nb::ndarray<nb::numpy, std::conditional_t<std::is_void_v<Shown>, Item, Shown>>(
             owned->data(), shape, owner)
      .cast();
}

/// Collects boards as an array (N, rows, cols), of the smallest unsigned type that holds the tiles.
class BoardArray {
 public:
  BoardArray(Shape shape, std::size_t expected);

  void add(const Grid& board);
  void add(std::span<const Board> boards);
  [[nodiscard]] nb::object finish();

 private:
  Shape shape_;
  std::variant<std::vector<std::uint8_t>, std::vector<std::uint16_t>, std::vector<std::uint32_t>>
      tiles_;
};

}  // namespace tilebase::python
