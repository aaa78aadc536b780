// The portable vector layer: compiler vector extensions. instructions.hpp has what they lack.
//
// A SIMD target gets its own namespace and a target pragma rather than compiler flags. Flags would
// also reach the inline functions of shared headers, and the linker might keep those copies.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

#include "platform/simd_target.hpp"

// clang-format off
#define TILEBASE_PRAGMA(text) _Pragma(#text)
#ifdef __clang__
// A region of kernels may hold only templates of tables, and no function.
#  pragma clang diagnostic ignored "-Wpragma-clang-attribute"
#  define TILEBASE_PUSH_TARGET(features) \
     TILEBASE_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#  define TILEBASE_POP_TARGET _Pragma("clang attribute pop")
#else
#  define TILEBASE_PUSH_TARGET(features) \
     _Pragma("GCC push_options") TILEBASE_PRAGMA(GCC target(features))
#  define TILEBASE_POP_TARGET _Pragma("GCC pop_options")
#endif

#ifndef TILEBASE_VECTOR_BYTES
#  define TILEBASE_VECTOR_BYTES 16
#  define TILEBASE_KERNELS_BEGIN namespace tilebase::portable {
#  define TILEBASE_KERNELS_END }
#  ifdef __aarch64__
#    include <arm_neon.h>
#  endif
#else
#  if TILEBASE_VECTOR_BYTES == 32
#    define TILEBASE_KERNELS_BEGIN namespace tilebase::avx2 { TILEBASE_PUSH_TARGET(TILEBASE_AVX2)
#  else
#    define TILEBASE_KERNELS_BEGIN namespace tilebase::avx512 { TILEBASE_PUSH_TARGET(TILEBASE_AVX512)
#  endif
// Pragmas come last, since g++ drops what follows one in a macro.
#  define TILEBASE_KERNELS_END } TILEBASE_POP_TARGET
#  include <immintrin.h>
#endif
// clang-format on

// Loops over cells must vanish, so that every cell is a register and every table a constant.
#define TILEBASE_UNROLL _Pragma("GCC unroll 16")
#define TILEBASE_INLINE [[gnu::always_inline]] inline

TILEBASE_KERNELS_BEGIN

inline constexpr std::size_t kWidth = TILEBASE_VECTOR_BYTES;

/// Byte shuffles are fast only within a 16-byte lane.
inline constexpr std::size_t kLane = 16;
inline constexpr std::size_t kLanes = kWidth / kLane;
using Lane [[gnu::vector_size(kLane)]] = std::uint8_t;
using SignedLane [[gnu::vector_size(kLane)]] = std::int8_t;
using LaneWords [[gnu::vector_size(kLane)]] = std::uint64_t;

using Bytes [[gnu::vector_size(kWidth)]] = std::uint8_t;
using Mask [[gnu::vector_size(kWidth)]] = std::int8_t;
using Shorts [[gnu::vector_size(kWidth)]] = std::uint16_t;
using WordPerLane [[gnu::vector_size(kWidth / 2)]] = std::uint64_t;

template <typename To, typename From>
TILEBASE_INLINE To as(From from) {
  return __builtin_bit_cast(To, from);
}

template <typename Vector>
TILEBASE_INLINE Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

template <typename Vector>
TILEBASE_INLINE void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof vector);
}

TILEBASE_INLINE Bytes splat(int value) { return Bytes{} + static_cast<std::uint8_t>(value); }

template <typename Vector>
TILEBASE_INLINE Vector get_min(Vector one, Vector other) {
  return one < other ? one : other;
}

template <auto Source, typename Vector, std::size_t... Item>
TILEBASE_INLINE Vector shuffle(Vector one, Vector other, std::index_sequence<Item...> /*items*/) {
  return __builtin_shufflevector(one, other, Source(Item)...);
}

/// Item i of the result is item Source(i) of the two vectors in a row.
template <auto Source, typename Vector>
TILEBASE_INLINE Vector shuffle(Vector one, Vector other) {
  return shuffle<Source>(one, other, std::make_index_sequence<sizeof one / sizeof one[0]>{});
}

template <std::size_t Half, std::size_t Size>
constexpr std::size_t zipped(std::size_t byte) {
  return byte / kLane * kLane + Half * kLane / 2 + byte % kLane / 2 + byte % 2 * Size;
}
template <std::size_t Count>
constexpr std::size_t shifted(std::size_t byte) {
  return kLane - Count + byte;
}
template <std::size_t Count>
constexpr std::size_t rotated(std::size_t byte) {
  return byte / kLane * kLane + (byte + Count) % kLane;
}
/// Interleaves the bytes of the first (0) or second (1) half of each lane.
template <std::size_t Half, typename Vector>
TILEBASE_INLINE Vector zip(Vector even, Vector odd) {
  return shuffle<zipped<Half, sizeof even>>(even, odd);
}

/// Moves each byte to a higher index, and fills with zeros.
template <std::size_t Count>
TILEBASE_INLINE Lane shift_up(Lane lane) {
  return shuffle<shifted<Count>>(Lane{}, lane);
}

/// Fills each lane with its minimum byte.
template <std::size_t Count = kLane / 2>
TILEBASE_INLINE Bytes get_lane_min(Bytes bytes) {
  bytes = get_min(bytes, shuffle<rotated<Count>>(bytes, bytes));
  if constexpr (Count > 1) return get_lane_min<Count / 2>(bytes);
  return bytes;
}

/// A byte for each of the 16 nibbles in the first word.
TILEBASE_INLINE Lane spread_nibbles(LaneWords words) {
  return zip<0>(as<Lane>(words), as<Lane>(words >> 4)) & 15;
}

/// The inverse, for bytes below 16. Lane i becomes word i.
TILEBASE_INLINE WordPerLane join_nibbles(Bytes bytes) {
  using Narrow [[gnu::vector_size(kWidth / 2)]] = std::uint8_t;
  return as<WordPerLane>(
      __builtin_convertvector(as<Shorts>(bytes) | as<Shorts>(bytes) >> 4, Narrow));
}

TILEBASE_KERNELS_END
