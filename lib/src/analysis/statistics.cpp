// Scans of a whole table: its boards and its statistics.
#include <algorithm>
#include <array>
#include <charconv>
#include <tilebase/error.hpp>
#include <tilebase/survey.hpp>

#include <tilebase/wording.hpp>
#include "tablebase/goal_table.hpp"

namespace tilebase {
namespace {

using Histogram = std::array<std::uint32_t, 256>;

Histogram count_entries(std::span<const std::uint8_t> entries) {
  // Adjacent entries are often equal, and would serialize on one counter.
  std::array<Histogram, 3> parts{};
  for (std::size_t i = 0; i < entries.size(); i += parts.size()) {  // 3 divides every block size.
    for (std::size_t part = 0; part < parts.size(); ++part) ++parts[part][entries[i + part]];
  }
  for (std::size_t entry = 0; entry < 256; ++entry) {
    parts[0][entry] += parts[1][entry] + parts[2][entry];
  }
  return parts[0];
}

/// Appends the boards of a block that pass the filter, and their distances.
void collect(const GoalTable& table, std::size_t block, const EntryFilter& filter,
             std::vector<Board>& boards, std::vector<std::int8_t>& distances) {
  const std::span<const std::uint8_t> entries = table.entries(block);
  const int row = table.get_row(block);
  for (std::size_t entry = 0; entry < entries.size(); ++entry) {
    unsigned columns = filter.columns[entries[entry]];
    if (columns == 0) continue;
    for (const Nibbles tiles = table.tiles(block, entry); columns != 0; columns &= columns - 1) {
      const Cell blank{row, std::countr_zero(columns)};
      boards.push_back(table.board(tiles, blank));
      distances.push_back(table.distance(blank, entries[entry]));
    }
  }
}

}  // namespace

DistanceRange DistanceRange::parse(std::string_view text) {
  const char* const end = text.data() + text.size();
  DistanceRange range;
  std::from_chars_result read = std::from_chars(text.data(), end, range.least);
  range.most = range.least;
  if (read.ec == std::errc{} && read.ptr != end && *read.ptr == '-') {
    read = std::from_chars(read.ptr + 1, end, range.most);
  }
  if (read.ec != std::errc{} || read.ptr != end || range.least < 0 || range.most < range.least) {
    throw InputError(
        quote(text) +
        " is not a distance; expected an integer such as 20, or a range such as 10-15");
  }
  return range;
}

void for_each_board(const Database& db, Board goal, const BoardVisitor& visit,
                    DistanceRange range) {
  const GoalTable table(db, goal);
  const std::vector<EntryFilter> filters = table.filters(range);
  std::vector<Board> boards;
  std::vector<std::int8_t> distances;
  for (std::size_t block = 0; block < table.blocks(); ++block) {
    collect(table, block, filters[table.get_row(block)], boards, distances);
    if (!boards.empty()) visit(boards, distances);
    boards.clear();
    distances.clear();
  }
}

Stats stats(const Database& db, Board goal) {
  const GoalTable table(db, goal);
  Stats result;
  result.counts.resize(kNoSuchDistance + 1);
  std::vector<int> deepest(table.blocks());
  for (std::size_t block = 0; block < table.blocks(); ++block) {
    const Histogram times = count_entries(table.entries(block));
    for (std::size_t entry = 0; entry < times.size(); ++entry) {
      for (int col = 0; times[entry] != 0 && col < table.geometry().width(); ++col) {
        const std::int8_t distance = table.distance({table.get_row(block), col}, entry);
        result.counts[distance] += times[entry];
        deepest[block] = std::max<int>(deepest[block], distance);
      }
    }
  }
  const int max_distance = std::ranges::max(deepest);
  result.counts.resize(max_distance + 1);
  std::uint64_t total = 0;
  for (int distance = 0; distance <= max_distance; ++distance) {
    total += distance * result.counts[distance];
  }
  result.mean = static_cast<double>(total) / static_cast<double>(goal.shape().states());

  const std::vector<EntryFilter> filters = table.filters({max_distance, max_distance});
  std::vector<std::int8_t> distances;
  for (std::size_t block = 0; block < table.blocks(); ++block) {
    if (deepest[block] < max_distance) continue;
    collect(table, block, filters[table.get_row(block)], result.hardest, distances);
  }
  std::ranges::sort(result.hardest, {}, cantor_rank);
  return result;
}

}  // namespace tilebase
