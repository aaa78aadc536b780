#pragma once

#include <cstdint>

namespace tilebase {

/// SplitMix64. Seeded results are stable across releases and platforms, which the
/// standard library's distributions are not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58'476D'1CE4'E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D0'49BB'1331'11EB;
    return mixed ^ (mixed >> 31);
  }

  /// Uniform, by Lemire's method on the high half of next().
  int below(int limit) {
    const auto range = static_cast<std::uint32_t>(limit);
    for (;;) {
      const std::uint64_t product = (next() >> 32) * range;
      const auto low = static_cast<std::uint32_t>(product);
      if (low >= range || low >= -range % range) return static_cast<int>(product >> 32);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace tilebase
