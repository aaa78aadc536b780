#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <tilebase/grid.hpp>
#include <utility>
#include <variant>

namespace tilebase {

/// One board, or a name that stands for a board of every size.
class TILEBASE_API Goal {
 public:
  enum class Name : std::uint8_t {
    last,   ///< 1 2 3/4 5 6/7 8 0
    first,  ///< 0 1 2/3 4 5/6 7 8
    snail,  ///< 1 2 3/8 0 4/7 6 5: a clockwise spiral that ends in the blank
  };
  /// The text of each Name.
  static constexpr std::array<std::string_view, 3> kNames{"last", "first", "snail"};

  Goal(Name name = Name::last) : goal_(name) {}
  Goal(Board board) : goal_(Grid(board)) {}
  Goal(Grid grid) : goal_(std::move(grid)) {}
  /// Whether parse() treats `text` as a name, which is any text without a digit.
  [[nodiscard]] static bool is_name(std::string_view text) {
    return text.find_first_of("0123456789") == std::string_view::npos;
  }
  /// Reads a name, or else a board as Board::parse() does.
  [[nodiscard]] static Goal parse(std::string_view text, std::optional<Shape> shape = {});

  /// The size of the board; nothing for a name.
  [[nodiscard]] std::optional<Shape> shape() const;
  /// The goal for boards of `shape`. Throws InputError where it is a board of another size.
  [[nodiscard]] Grid grid(Shape shape = {}) const;
  /// The same, up to 16 cells.
  [[nodiscard]] Board board(Shape shape = {}) const { return grid(shape).board(); }

 private:
  std::variant<Name, Grid> goal_;
};

}  // namespace tilebase
