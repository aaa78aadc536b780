#ifdef __x86_64__
#define TILEBASE_VECTOR_BYTES 64
#include "notation/kernels/all_sizes.hpp"

const tilebase::TextKernels& tilebase::avx512::get_text_kernels(Shape shape) {
  return select_kernels<TextKernelsFor>(shape);
}
#endif
