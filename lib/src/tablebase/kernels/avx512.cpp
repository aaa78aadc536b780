#ifdef __x86_64__
#define TILEBASE_VECTOR_BYTES 64
#include "tablebase/kernels/all_sizes.hpp"

const tilebase::LocateKernelsByMetric& tilebase::avx512::get_locate_kernels(Shape shape) {
  return select_kernels<LocateKernelsFor>(shape);
}
#endif
