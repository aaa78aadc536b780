#include "tablebase/kernels/all_sizes.hpp"

const tilebase::LocateKernelsByMetric& tilebase::portable::get_locate_kernels(Shape shape) {
  return select_kernels<LocateKernelsFor>(shape);
}
