#include "tablebase/encoding.hpp"

namespace tilebase {
namespace {

constexpr Decoder tabulate(int width, int (*decode)(int, Reading, std::uint8_t)) {
  Decoder decoder{};
  for (Reading reading = 0; reading < kReadings; ++reading) {
    for (std::size_t entry = 0; entry < 256; ++entry) {
      decoder[reading][entry] =
          static_cast<std::int8_t>(decode(width, reading, static_cast<std::uint8_t>(entry)));
    }
  }
  return decoder;
}

constexpr std::array kDecoders{tabulate(2, decode_single_tile), tabulate(3, decode_single_tile),
                               tabulate(4, decode_single_tile)};
constexpr std::array kMultiTileDecoders{tabulate(2, decode_multi_tile),
                                        tabulate(3, decode_multi_tile)};

}  // namespace

const Decoder& get_decoder(const Geometry& geometry) {
  const int index = geometry.width() - 2;
  return geometry.metric() == Metric::multi_tile ? kMultiTileDecoders.at(index)
                                                 : kDecoders.at(index);
}

}  // namespace tilebase
