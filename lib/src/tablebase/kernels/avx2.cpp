#ifdef __x86_64__
#define TILEBASE_VECTOR_BYTES 32
#include "tablebase/kernels/all_sizes.hpp"

const tilebase::LocateKernelsByMetric& tilebase::avx2::get_locate_kernels(Shape shape) {
  return select_kernels<LocateKernelsFor>(shape);
}
#endif
