// Instantiates the kernels for every size. The source file of each SIMD target includes this.
#pragma once

#include "domain/board_columns.hpp"
#include "tablebase/kernels/locate_many.hpp"
#include "tablebase/kernels/locate_one.hpp"

TILEBASE_KERNELS_BEGIN

template <int Rows, int Cols>
struct LocateKernelsFor {
  template <Metric Layout>
  static constexpr LocateKernels kForLayout{locate_one<Rows, Cols, Layout>,
                                            ManyLocator<Rows, Cols, Layout>::locate};
  /// The metrics share their kernels wherever they store the board with the same width.
  static constexpr bool kSharesLayout =
      Geometry({Rows, Cols}, Metric::multi_tile).width() == Geometry({Rows, Cols}).width();
  static constexpr LocateKernelsByMetric kFunctions{
      kForLayout<Metric::single_tile>,
      kForLayout<(kSharesLayout ? Metric::single_tile : Metric::multi_tile)>};
};

#ifdef TILEBASE_BARE
// The larger tablebases need a file, and their kernels would add 90 KB to the WebAssembly module.
template <int Rows, int Cols>
  requires(Rows* Cols > 9)
struct LocateKernelsFor<Rows, Cols> {
  static constexpr LocateKernelsByMetric kFunctions{};
};
#endif

TILEBASE_KERNELS_END
