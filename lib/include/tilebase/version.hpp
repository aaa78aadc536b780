#pragma once

#include <string_view>
#include <tilebase/api.hpp>

namespace tilebase {

/// The release, such as "1.0.0".
[[nodiscard]] TILEBASE_API std::string_view version();

/// The SIMD target in use: "portable", "avx2" or "avx512". It is the best that the CPU supports, up
/// to the one that $TILEBASE_SIMD names.
[[nodiscard]] TILEBASE_API std::string_view code_path();

}  // namespace tilebase
