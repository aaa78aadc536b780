#include "platform/simd_target.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <string_view>
#include <tilebase/error.hpp>
#include <tilebase/version.hpp>

#include "platform/system.hpp"

namespace tilebase {
namespace {

constexpr std::array<std::string_view, 3> kNames{"portable", "avx2", "avx512"};

SimdTarget detect_simd_target() {
#ifdef __x86_64__
  __builtin_cpu_init();  // A user's static constructor may get here before libgcc's own.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt")) {
    // The processors that slow down for AVX-512 are those without VBMI.
    const bool wide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi");
    return wide ? SimdTarget::avx512 : SimdTarget::avx2;
  }
#endif
  return SimdTarget::portable;
}

// Not inlined, because the kernels are flattened.
[[gnu::noinline]] SimdTarget select_simd_target() {
  const std::string_view limit = get_environment_variable("TILEBASE_SIMD");
  if (limit.empty()) return detect_simd_target();
  const auto name = std::ranges::find(kNames, limit);
  if (name == kNames.end()) {
    throw InputError("TILEBASE_SIMD is " + quote(limit) + "; expected portable, avx2 or avx512");
  }
  return std::min(detect_simd_target(), static_cast<SimdTarget>(name - kNames.begin()));
}

}  // namespace

SimdTarget get_simd_target() {
  // A static with a guard would hang the child of a fork during its first use.
  static constinit std::atomic<int> chosen = -1;
  if (chosen.load(std::memory_order_relaxed) < 0) chosen = static_cast<int>(select_simd_target());
  return static_cast<SimdTarget>(chosen.load(std::memory_order_relaxed));
}

std::string_view code_path() { return kNames.at(static_cast<std::size_t>(get_simd_target())); }

}  // namespace tilebase
