// The instruction set, chosen once at run time.
#pragma once

#include <cstdint>

#define TILEBASE_AVX2 "avx2,bmi,bmi2,popcnt"
#define TILEBASE_AVX512 "avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl,avx512vbmi"

namespace tilebase {

/// A CPU that supports one target supports those before it.
enum class SimdTarget : std::uint8_t { portable, avx2, avx512 };

/// The best target that the CPU supports, up to the one that $TILEBASE_SIMD names.
SimdTarget get_simd_target();

// Evaluates `call` in the namespace of that target's kernels.
#ifdef __x86_64__
#define TILEBASE_ON_SIMD_TARGET(call)                     \
  (get_simd_target() == SimdTarget::avx512 ? avx512::call \
   : get_simd_target() == SimdTarget::avx2 ? avx2::call   \
                                           : portable::call)
#else
#define TILEBASE_ON_SIMD_TARGET(call) portable::call
#endif

#ifdef __x86_64__
template <typename Work>
[[gnu::target(TILEBASE_AVX2), gnu::flatten]] auto run_with_avx2(const Work& work) {
  return work();
}
#endif

/// For plain loops that the compiler vectorizes by itself. `work`, with all that can be inlined
/// into it, is compiled both portably and for AVX2.
template <typename Work>
auto run_on_simd_target(const Work& work) {
#ifdef __x86_64__
  if (get_simd_target() >= SimdTarget::avx2) return run_with_avx2(work);
#endif
  return work();
}

}  // namespace tilebase
