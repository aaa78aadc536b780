#pragma once

#include <cstdint>
#include <string_view>
#include <tilebase/api.hpp>

namespace tilebase {

/// What counts as one move.
enum class Metric : std::uint8_t {
  single_tile,  ///< "stm": sliding one tile
  multi_tile,   ///< "mtm": sliding any number of tiles along the blank's row or column
};

/// Parses "stm" or "mtm".
[[nodiscard]] TILEBASE_API Metric parse_metric(std::string_view name);

}  // namespace tilebase
