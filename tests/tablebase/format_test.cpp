// A reader written from docs/format.md alone, which shows that the page is complete.
#include <zstd.h>

#include <algorithm>

#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {
namespace {

using Rows = std::vector<std::vector<int>>;

std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    value |= std::uint64_t{static_cast<std::uint8_t>(bytes[i])} << (8 * i);
  }
  return value;
}

std::uint64_t checksum(std::string_view bytes) {
  std::uint64_t state = bytes.size();
  for (std::size_t at = 0; at < bytes.size(); at += 8) {
    state = (state ^ little_endian(bytes.substr(at, 8))) * 0x9E3779B97F4A7C15;
    state ^= state >> 32;
  }
  return state;
}

Rows transposed(const Rows& grid) {
  Rows result(grid[0].size());
  for (const auto& row : grid) {
    for (std::size_t col = 0; col < row.size(); ++col) result[col].push_back(row[col]);
  }
  return result;
}

std::pair<std::size_t, std::size_t> find_blank(const Rows& grid) {
  std::size_t row = 0;
  while (std::ranges::count(grid[row], 0) == 0) ++row;
  return {row, std::ranges::find(grid[row], 0) - grid[row].begin()};
}

std::vector<int> list_tiles(const Rows& grid) {
  std::vector<int> tiles;
  for (const auto& row : grid) std::ranges::remove_copy(row, std::back_inserter(tiles), 0);
  return tiles;
}

class PlainReader {
 public:
  explicit PlainReader(std::string_view file) {
    REQUIRE(file.starts_with("\x89TDB\r\n\x1a\n"));
    REQUIRE(little_endian(file.substr(8, 4)) == 1);
    REQUIRE(file.substr(14, 2) == "\1\1");
    REQUIRE(little_endian(file.substr(32, 8)) == checksum(file.substr(0, 32)));
    width_ = little_endian(file.substr(file[13] <= 4 ? 13 : 12, 1));
    const std::string_view index = file.substr(40, 12 * little_endian(file.substr(16, 4)));
    REQUIRE(little_endian(file.substr(24, 8)) == checksum(index));
    std::string block(little_endian(file.substr(20, 4)), '\0');
    std::size_t begin = 40 + index.size();
    for (std::size_t at = 0; at < index.size(); at += 12) {
      const std::string_view frame = file.substr(begin, little_endian(index.substr(at, 4)) - begin);
      REQUIRE(little_endian(index.substr(at + 4, 8)) == checksum(frame));
      REQUIRE(ZSTD_decompress(block.data(), block.size(), frame.data(), frame.size()) ==
              block.size());
      for (std::size_t i = 1; width_ == 2 && i < block.size(); ++i) {
        block[i] = static_cast<char>(block[i] + block[i - 1]);
      }
      entries_ += block;
      begin += frame.size();
    }
    REQUIRE(begin == file.size());
  }

  [[nodiscard]] const std::string& entries() const { return entries_; }

  [[nodiscard]] int distance(Board start_board, Board goal_board) const {
    Rows start = stored(start_board);
    Rows goal = stored(goal_board);
    const std::size_t height = goal.size();
    const auto [first_row, first_col] = find_blank(goal);
    for (Rows* grid : {&start, &goal}) {
      if (2 * first_row >= height) std::ranges::reverse(*grid);
      if (2 * first_col >= width_) std::ranges::for_each(*grid, std::ranges::reverse);
    }
    if (height == width_ && find_blank(goal).first > find_blank(goal).second) {
      start = transposed(start);
      goal = transposed(goal);
    }
    const auto [goal_row, goal_col] = find_blank(goal);
    const auto [row, col] = find_blank(start);
    const std::size_t table =
        height == width_ ? goal_row + goal_col : goal_row * ((width_ + 1) / 2) + goal_col;

    const std::vector<int> order = list_tiles(goal);
    const std::vector<int> tiles = list_tiles(start);
    std::size_t rank = 0;
    std::size_t inversions = 0;
    std::size_t orders = 1;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      const auto smaller = [&](int tile) {
        return std::ranges::find(order, tile) < std::ranges::find(order, tiles[i]);
      };
      const std::size_t digit = std::ranges::count_if(std::span(tiles).subspan(i), smaller);
      rank = rank * (tiles.size() - i) + digit;
      inversions += digit;
      orders *= i + 1;
    }
    if (inversions % 2 != (row + goal_row) * (width_ - 1) % 2) return -1;

    const auto entry =
        static_cast<std::uint8_t>(entries_.at((table * height + row) * (orders / 2) + rank / 2));
    int distance = 2 * (entry >> (width_ - 1)) + static_cast<int>((row + goal_row + goal_col) % 2);
    for (std::size_t bit = 0; bit < col; ++bit) distance += (entry >> bit & 1) != 0 ? 1 : -1;
    return distance;
  }

 private:
  [[nodiscard]] Rows stored(Board board) const {
    Rows grid(board.shape().rows());
    for (int cell = 0; cell < board.shape().cells(); ++cell) {
      grid[cell / board.shape().cols()].push_back(board[cell]);
    }
    return grid[0].size() == width_ ? grid : transposed(grid);
  }

  std::size_t width_ = 0;
  std::string entries_;
};

TEST_CASE("the version 1 fixture opens, is proved, and is right on every board") {
  const fs::path file = get_project_file("tests/cases/2x4-version-1.tdb");
  CHECK(verify(file).max_distance == 36);
  const Database db = Database::open(file);
  const PlainReader reader(read_file(file));
  for (const Board goal : {Board::parse("1234/5670"), Board::parse("12/03/45/67")}) {
    for (const auto& [start, distance] : oracle::compute_distances(goal)) {
      REQUIRE(db.distance(start, goal) == distance);
      REQUIRE(reader.distance(start, goal) == distance);
    }
  }
}

TEST_CASE("new files follow the format page, and their decoded tables are pinned") {
  // zstd's output differs between its versions, so the file's own bytes are not pinned.
  const std::vector<std::pair<Shape, std::uint64_t>> pinned{{{2, 2}, 0xF8C03091C3A28802},
                                                            {{2, 3}, 0xD54E6B68FD64F0C5},
                                                            {{2, 4}, 0x6FD3095B21FAE028},
                                                            {{3, 3}, 0xD8FAAF669C266C2C},
                                                            {{2, 5}, 0xAC8A4CB647B65D6D}};
  const TemporaryDirectory temporary;
  oracle::Random random;
  for (const auto& [get_file_shape, hash] : pinned) {
    const PlainReader reader(read_file(generate(get_file_shape, temporary / "").file));
    CHECK(checksum(reader.entries()) == hash);
    for (int round = 0; round < 2000; ++round) {
      const Shape shape = round % 2 == 0 ? get_file_shape : get_file_shape.transposed();
      const Board start = random.board(shape);
      const Board goal = random.board(shape);
      REQUIRE(reader.distance(start, goal) == database(shape).distance(start, goal).value_or(-1));
    }
  }
}

}  // namespace
}  // namespace tilebase::test
