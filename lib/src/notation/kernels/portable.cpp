#include "notation/kernels/all_sizes.hpp"

const tilebase::TextKernels& tilebase::portable::get_text_kernels(Shape shape) {
  return select_kernels<TextKernelsFor>(shape);
}
