// Reads and writes that wait, even where another program has made the descriptor non-blocking.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>

namespace tilebase::tools {

/// Returns the number of bytes, 0 at the end, or -1 with errno set.
std::ptrdiff_t read_some(int descriptor, std::span<char> buffer);

/// Returns false, with errno set, where a write fails.
bool write_all(int descriptor, std::string_view text);

}  // namespace tilebase::tools
