// The vector kernels. Each is written once, on vector.hpp, and compiled for each SIMD target.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tilebase/board.hpp>

#include "platform/simd_target.hpp"
#include "tablebase/geometry.hpp"

namespace tilebase {

/// Where the answer to a query lies. In large tables all unreachable queries share block 0, so as
/// to load no others.
struct Address {
  std::uint32_t block;
  std::uint32_t reading;
  std::uint64_t entry;
};

/// The addresses of a run of queries, few enough to stay in the L1 cache.
struct AddressStrip {
  static constexpr std::size_t kSize = 512;
  /// Every SIMD target takes a multiple of this many boards at once.
  static constexpr std::size_t kStep = 64;

  std::array<std::uint16_t, kSize> block;
  std::array<std::uint16_t, kSize> entry;
  std::array<Reading, kSize> reading;
};

/// The kernels for one size.
struct LocateKernels {
  /// Both boards must be of the size.
  Address (*locate_one)(Board start, Board goal);
  /// `count` is a multiple of kStep. Returns false where a board is of another size.
  bool (*locate_many)(const Board* starts, const Board* goals, std::size_t count,
                      AddressStrip& out);
};

using LocateKernelsByMetric = std::array<LocateKernels, 2>;

namespace portable {
const LocateKernelsByMetric& get_locate_kernels(Shape shape);
}
namespace avx2 {
const LocateKernelsByMetric& get_locate_kernels(Shape shape);
}
namespace avx512 {
const LocateKernelsByMetric& get_locate_kernels(Shape shape);
}

/// `shape` must have a table.
inline const LocateKernelsByMetric& get_locate_kernels(Shape shape) {
  return TILEBASE_ON_SIMD_TARGET(get_locate_kernels(shape));
}

}  // namespace tilebase
