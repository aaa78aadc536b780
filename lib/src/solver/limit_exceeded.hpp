// A search limit is a return value inside the library, and a LimitError only at its boundary.
#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <tilebase/error.hpp>
#include <utility>

namespace tilebase {

struct LimitExceeded {
  enum class Cause : std::uint8_t {
    cell_count,   ///< the board is larger than any search supports
    intractable,  ///< the reduced default node limit for such a board
    node_limit,
    first_moves,  ///< the distance is proved, but not which first moves are optimal
  };

  Cause cause;
  std::uint64_t limit;  ///< in cells or nodes
  int lower_bound;
  std::optional<int> upper_bound;
  double estimated_nodes = 0;  ///< of a search without a limit, or 0 if unknown
};

template <typename Value>
using SearchExpected = std::expected<Value, LimitExceeded>;

[[noreturn]] void throw_limit_error(const LimitExceeded& exceeded);

template <typename Value>
Value get_or_throw(SearchExpected<Value> result) {
  if (!result) throw_limit_error(result.error());
  return *std::move(result);
}

}  // namespace tilebase
