// Instantiates the kernels for every size. The source file of each SIMD target includes this.
#pragma once

#include "domain/board_columns.hpp"
#include "notation/kernels/match_text.hpp"

TILEBASE_KERNELS_BEGIN

template <int Rows, int Cols>
struct TextKernelsFor {
  static constexpr TextKernels kFunctions{count_valid<Rows * Cols>, TextMatcher<Rows, Cols>::match};
};

TILEBASE_KERNELS_END
