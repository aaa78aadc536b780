// The numbers that may precede plain text: a count of queries, a side, or rows and columns.
#pragma once

#include "input/input_buffer.hpp"
#include "input/query_parser.hpp"

namespace tilebase {

struct CountPrefix {
  std::uint64_t count = 0;
  std::uint64_t line = 0;
  bool shares_line = false;  ///< with the first query
  bool may_be_side = false;  ///< one board is then complete input too
};

/// If the first token, at `cursor`, starts such a prefix: advances past it and updates `syntax`.
/// Returns nothing unless it is a count.
std::optional<CountPrefix> read_count_prefix(InputBuffer& input, Cursor& cursor,
                                             QuerySyntax& syntax, const ReadOptions& options);

}  // namespace tilebase
