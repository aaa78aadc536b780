// One byte holds the distances for every column of the blank in one row.
//
// Single-tile metric: along a row the tiles keep their order and the distance changes by exactly 1.
// So bit c - 1 says whether column c is further from the goal than column c - 1, and the bits above
// those hold half the distance at column 0. Its parity follows from the row.
//
// Multi-tile metric: the boards of a row are one move apart, so each has the row's minimum distance
// or 1 more. The byte holds that minimum, and the nonempty set of the columns that have it.
#pragma once

#include <array>
#include <cstdint>

#include "tablebase/geometry.hpp"

namespace tilebase {

/// Greater than every real distance. Invalid entries decode to this.
inline constexpr int kNoSuchDistance = 127;

constexpr int decode_single_tile(int width, Reading reading, std::uint8_t entry) {
  if ((reading & kUnreachable) != 0) return -1;
  int distance = 2 * (entry >> (width - 1)) + ((reading & kOddRow) != 0 ? 1 : 0);
  for (int col = 1; col <= reading % kOddRow; ++col) {
    distance += ((entry >> (col - 1)) & 1) != 0 ? 1 : -1;
  }
  return distance < 0 || distance > kNoSuchDistance ? kNoSuchDistance : distance;
}

constexpr std::uint8_t encode_multi_tile(int width, int min_distance, unsigned min_columns) {
  return static_cast<std::uint8_t>(min_distance * ((1 << width) - 1) + min_columns - 1);
}

constexpr int decode_multi_tile(int width, Reading reading, std::uint8_t entry) {
  if ((reading & kUnreachable) != 0) return -1;
  const int mask_count = (1 << width) - 1;
  const unsigned min_columns = entry % mask_count + 1;
  return entry / mask_count + ((min_columns >> (reading % kOddRow) & 1) != 0 ? 0 : 1);
}

/// The decoded distances for one width and metric, by reading and then by entry.
using Decoder = std::array<std::array<std::int8_t, 256>, kReadings>;

const Decoder& get_decoder(const Geometry& geometry);

}  // namespace tilebase
