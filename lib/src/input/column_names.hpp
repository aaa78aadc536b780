// What the name of a column says about its content.
#pragma once

#include <cstdint>
#include <string_view>

namespace tilebase {

/// Within a name, the later role wins: "final state" is a goal. Among the columns of one group,
/// such as `puzzle` to `start`, so does the later: "puzzle,board" has its start second.
enum class ColumnRole : std::uint8_t {
  unknown,
  annotation,
  identifier,
  size,
  rows,
  cols,
  puzzle,
  board,
  start,
  goal,
  moves,
  distance,
  value,
};

/// Every word must be known, so "start time" and "board 2" are unknown.
ColumnRole get_column_role(std::string_view name);

bool has_goal_word(std::string_view name);

}  // namespace tilebase
