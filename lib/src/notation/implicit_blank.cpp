// A blank that is written as nothing.
#include "notation/scanned_board.hpp"

#include <utility>

namespace tilebase {
namespace {

using Row = std::span<const ScannedCell>;

std::optional<std::size_t> find_empty_field(std::string_view text, Row row, Row full_row) {
  const bool is_padded =
      std::ranges::all_of(row, [](const ScannedCell& cell) { return cell.end - cell.begin == 2; });
  std::vector<std::size_t> candidates;
  for (std::size_t index = 0; index < row.size(); ++index) {
    const ScannedCell& cell = row[index];
    // "05" may be the blank and a tile that have lost their delimiter.
    const bool has_leading_zero =
        !is_padded && cell.end - cell.begin == 2 && text[cell.begin] == '0';
    if (has_leading_zero || (index + 1 < row.size() && !cell.gap.has_delimiter)) return {};
    const int margin = index == 0 && !full_row.empty() ? full_row.front().empty_count : 0;
    if (std::cmp_greater(cell.empty_count, margin)) candidates.push_back(index);
  }
  const ScannedCell& last = row.back();
  const bool ends_row = last.gap.ends_line || last.gap.has_slash || last.gap.has_bracket;
  const int margin = full_row.empty() ? 0 : full_row.back().gap.trailing_count;
  if (std::cmp_greater(ends_row ? last.gap.trailing_count : last.next.empty_count, margin)) {
    candidates.push_back(row.size());
  }
  return candidates.size() == 1 ? std::optional(candidates.front()) : std::nullopt;
}

/// The tokens of `row` must line up with those of `full_row`, all at their `edge`.
std::optional<std::size_t> find_alignment_gap(std::string_view text, Row row, Row full_row,
                                              std::uint32_t ScannedCell::* edge) {
  const auto find_line = [text](Row cells) {
    return text.substr(0, cells.front().begin).find_last_of("\r\n") + 1;
  };
  const std::size_t line = find_line(row);
  const std::size_t full_line = find_line(full_row);
  const auto is_aligned = [&](const ScannedCell& cell, const ScannedCell& column) {
    return cell.*edge - line == column.*edge - full_line;
  };
  const auto [cell, column] = std::ranges::mismatch(row, full_row, is_aligned);
  if (line == full_line || !std::equal(cell, row.end(), column + 1, is_aligned)) return {};
  // The gap must be written out: without it, the row could have lost its blank anywhere.
  const std::size_t gap_offset = line + column->begin - full_line;
  if (gap_offset >= text.size() || text[gap_offset] != ' ') return {};
  if (cell == row.end() && text.find_first_not_of(' ', row.back().end) < gap_offset) return {};
  return cell - row.begin();
}

}  // namespace

std::optional<std::size_t> find_implicit_blank(std::string_view text, Row row, Row full_row) {
  if (full_row.empty() || full_row.front().gap.has_delimiter) {
    return find_empty_field(text, row, full_row);
  }
  return find_alignment_gap(text, row, full_row, &ScannedCell::end).or_else([&] {
    return find_alignment_gap(text, row, full_row, &ScannedCell::begin);
  });
}

}  // namespace tilebase
