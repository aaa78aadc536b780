// The vector operations that name an instruction, once for each SIMD target.
//
// load_lanes and store_lanes  each lane lies `stride` bytes after the one before
// broadcast_lane               one lane from memory, repeated
// any                         whether any bit is set
// pick                        table[index] within each lane; an index is below 16, or 0x80 for 0
#pragma once

#include "platform/simd/vector.hpp"

TILEBASE_KERNELS_BEGIN

#if TILEBASE_VECTOR_BYTES > 16

TILEBASE_INLINE Lane pick(Lane table, Lane indices) {
  return as<Lane>(_mm_shuffle_epi8(as<__m128i>(table), as<__m128i>(indices)));
}

TILEBASE_INLINE __m256i load_two_lanes(const char* from, std::size_t stride) {
  return _mm256_set_m128i(load<__m128i>(from + stride), load<__m128i>(from));
}

TILEBASE_INLINE void store_two_lanes(char* to, std::size_t stride, __m256i lanes) {
  store(to, _mm256_castsi256_si128(lanes));
  store(to + stride, _mm256_extracti128_si256(lanes, 1));
}

#endif
#if TILEBASE_VECTOR_BYTES == 64

TILEBASE_INLINE Bytes load_lanes(const void* from, std::size_t stride) {
  const auto* const first = static_cast<const char*>(from);
  return as<Bytes>(__builtin_shufflevector(load_two_lanes(first, stride),
                                           load_two_lanes(first + 2 * stride, stride), 0, 1, 2, 3,
                                           4, 5, 6, 7));
}

TILEBASE_INLINE void store_lanes(void* to, std::size_t stride, Shorts shorts) {
  const auto lanes = as<__m512i>(shorts);
  store_two_lanes(static_cast<char*>(to), stride,
                  __builtin_shufflevector(lanes, lanes, 0, 1, 2, 3));
  store_two_lanes(static_cast<char*>(to) + 2 * stride, stride,
                  __builtin_shufflevector(lanes, lanes, 4, 5, 6, 7));
}

TILEBASE_INLINE Bytes broadcast_lane(const void* from) {
  return as<Bytes>(_mm512_maskz_broadcast_i32x4(0xFFFF, load<__m128i>(from)));
}

TILEBASE_INLINE bool any(Bytes bytes) {
  return _mm512_test_epi64_mask(as<__m512i>(bytes), as<__m512i>(bytes)) != 0;
}

TILEBASE_INLINE Bytes pick(Bytes table, Bytes indices) {
  return as<Bytes>(_mm512_shuffle_epi8(as<__m512i>(table), as<__m512i>(indices)));
}

#elif TILEBASE_VECTOR_BYTES == 32

TILEBASE_INLINE Bytes load_lanes(const void* from, std::size_t stride) {
  return as<Bytes>(load_two_lanes(static_cast<const char*>(from), stride));
}

TILEBASE_INLINE void store_lanes(void* to, std::size_t stride, Shorts shorts) {
  store_two_lanes(static_cast<char*>(to), stride, as<__m256i>(shorts));
}

TILEBASE_INLINE Bytes broadcast_lane(const void* from) {
  return as<Bytes>(_mm256_broadcastsi128_si256(load<__m128i>(from)));
}

TILEBASE_INLINE bool any(Bytes bytes) {
  return _mm256_testz_si256(as<__m256i>(bytes), as<__m256i>(bytes)) == 0;
}

TILEBASE_INLINE Bytes pick(Bytes table, Bytes indices) {
  return as<Bytes>(_mm256_shuffle_epi8(as<__m256i>(table), as<__m256i>(indices)));
}

#else

TILEBASE_INLINE Bytes load_lanes(const void* from, std::size_t /*stride*/) {
  return load<Bytes>(from);
}

TILEBASE_INLINE void store_lanes(void* to, std::size_t /*stride*/, Shorts shorts) {
  store(to, shorts);
}

TILEBASE_INLINE Bytes broadcast_lane(const void* from) { return load<Bytes>(from); }

TILEBASE_INLINE bool any(Bytes bytes) {
  return (as<LaneWords>(bytes)[0] | as<LaneWords>(bytes)[1]) != 0;
}

#ifdef __aarch64__
TILEBASE_INLINE Lane pick(Lane table, Lane indices) { return vqtbl1q_u8(table, indices); }
#elifdef __wasm_simd128__
TILEBASE_INLINE Lane pick(Lane table, Lane indices) {
  return as<Lane>(__builtin_wasm_swizzle_i8x16(as<SignedLane>(table), as<SignedLane>(indices)));
}
#else
#define TILEBASE_LACKS_PICK
#endif

#endif

/// pick(), where only the first bytes of each lane are needed.
template <std::size_t Count, typename Vector>
TILEBASE_INLINE Vector pick_first(Vector table, Vector indices) {
#ifdef TILEBASE_LACKS_PICK
  alignas(kLane) std::array<std::uint8_t, kLane> from;
  alignas(kLane) std::array<std::uint8_t, kLane> indexes;
  store(from.data(), table);
  store(indexes.data(), indices & 15);
  asm("" : "+m"(from), "+m"(indexes));  // Loading a byte is faster than shifting it out of a word.
  std::array<std::uint64_t, 2> picked{};
  TILEBASE_UNROLL
  for (std::size_t byte = 0; byte < Count; ++byte) {
    picked[byte / 8] |= std::uint64_t{from[indexes[byte]]} << (byte % 8 * 8);
  }
  return as<Lane>(LaneWords{picked[0], picked[1]}) & as<Lane>(as<SignedLane>(indices) >= 0);
#else
  return pick(table, indices);
#endif
}

TILEBASE_KERNELS_END
