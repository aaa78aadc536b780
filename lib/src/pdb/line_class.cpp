#include "pdb/line_class.hpp"

namespace tilebase {

LineClassGraph::LineClassGraph(Shape shape) : shape_(shape) {
  for (int blank = 0; blank < shape.cells(); ++blank) {
    lines_[kRowAxis][blank] = get_cell(shape, blank).row;
    lines_[kColumnAxis][blank] = shape.rows() + get_cell(shape, blank).col;
    for (const Axis axis : {kRowAxis, kColumnAxis}) {
      steps_[axis][blank].fill(kNoPosition);
      for (int cell = 0; cell < shape.cells(); ++cell) {
        if (cell == blank) continue;
        steps_[axis][blank][get_position(axis, blank, cell)] =
            get_position(get_other_axis(axis), blank, cell);
      }
    }
  }
}

std::uint8_t LineClassGraph::get_position(Axis axis, int blank, int cell) const {
  const auto get_order_index = [&](int index) {
    const Cell coordinates = get_cell(shape_, index);
    return axis == kRowAxis ? index : coordinates.col * shape_.rows() + coordinates.row;
  };
  return get_order_index(cell) - (get_order_index(cell) > get_order_index(blank) ? 1 : 0);
}

PositionRanker::PositionRanker(int position_count, int tile_count) {
  for (int i = 0; i < kMaxTiles; ++i) radixes_[i] = i < tile_count ? position_count - i : 1;
  for (int pair = 0; pair < kMaxTiles; ++pair) {
    const int first = 2 * pair % kMaxTiles;
    digit_mask_[pair] = (first < tile_count ? 0xFF : 0) | (first + 1 < tile_count ? 0xFF00 : 0);
    pair_radixes_[pair] = radixes_[first + 1];
  }
  for (int quad = 0; quad < 4; ++quad) {
    quad_radixes_[quad] = radixes_[quad % 2 * 4 + 2] * radixes_[quad % 2 * 4 + 3];
  }
  low_radix_ = radixes_[4] * radixes_[5] * radixes_[6] * radixes_[7];
  rank_count_ = radixes_[0] * radixes_[1] * radixes_[2] * radixes_[3] * low_radix_;
}

}  // namespace tilebase
