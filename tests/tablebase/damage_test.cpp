#include <algorithm>
#include <cstring>

#include "storage/format.hpp"
#include "storage/reader.hpp"
#include "storage/writer.hpp"
#include "support/checks.hpp"
#include "support/files.hpp"
#include "support/oracle.hpp"
#include "tablebase/table_file.hpp"

namespace tilebase::test {
namespace {

constexpr Shape kShape{2, 3};

class SmallFile {
 public:
  SmallFile() {
    for (const Board goal :
         {Board::parse("123/450"), Board::parse("123/405")}) {  // One for each table.
      for (const auto& [start, distance] : oracle::compute_distances(goal)) {
        known_.push_back({start, goal, distance});
      }
    }
  }

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] const std::string& bytes() const { return bytes_; }

  /// Asks a file with these bytes every query until one fails, and returns that failure.
  [[nodiscard]] std::string get_first_error(std::string_view bytes) const try {
    fs::remove(path_);
    write_file(path_, bytes);
    const Database db = Database::open(path_);
    const auto is_right = [&](const Known& known) {
      return db.distance(known.start, known.goal) == known.distance;
    };
    REQUIRE(std::ranges::all_of(known_, is_right));
    return "";
  } catch (const DamagedDatabase& error) {
    return error.what();
  }

  /// Writes the file again with valid checksums, after `change` has seen each block or frame.
  void rewrite(
      const std::function<void(std::size_t, std::span<std::uint8_t>)>& change_block,
      const std::function<void(Frame&)>& change_frame = [](Frame&) {}) const {
    const BlockReader reader(open_bytes(std::as_bytes(std::span(bytes_))));
    BlockReader::Workspace workspace;
    BlockWriter writer(create_file(path_), reader.layout());
    std::vector<std::uint8_t> entries(reader.layout().block_size);
    for (std::size_t block = 0; block < reader.layout().blocks; ++block) {
      reader.read_block(block, entries, workspace);
      change_block(block, entries);
      Frame frame = Compressor().compress(entries);
      change_frame(frame);
      writer.append({&frame, 1});
    }
    writer.commit();
  }

 private:
  struct Known {
    Board start;
    Board goal;
    int distance;
  };

  TemporaryDirectory scratch_;
  fs::path path_ = generate(kShape, scratch_ / "").file;
  std::string bytes_ = read_file(path_);
  std::vector<Known> known_;
};

TEST_CASE_FIXTURE(SmallFile, "a flip of any bit is caught") {
  REQUIRE(get_first_error(bytes()) == "");
  for (std::size_t bit = 0; bit < 8 * bytes().size(); ++bit) {
    std::string damaged = bytes();
    damaged[bit / 8] = static_cast<char>(damaged[bit / 8] ^ 1 << bit % 8);
    CAPTURE(bit);
    REQUIRE(get_first_error(damaged) != "");
    REQUIRE_THROWS_AS(verify(path()), DamagedDatabase);
  }
}

TEST_CASE_FIXTURE(SmallFile, "a cut at any length is caught, and so are appended bytes") {
  for (std::size_t length = 0; length < bytes().size(); ++length) {
    REQUIRE(get_first_error(bytes().substr(0, length)) != "");
  }
  CHECK_CONTAINS(get_first_error(bytes() + '\n'), "bytes; expected");
}

TEST_CASE_FIXTURE(SmallFile, "swapped blocks are caught, even where their lengths are equal") {
  // Blocks that do not compress all have one length.
  oracle::Random random;
  rewrite([&](std::size_t /*block*/, std::span<std::uint8_t> entries) {
    for (std::uint8_t& entry : entries) entry = random.below(256);
  });
  std::string swapped = read_file(path());
  char* const frames = &swapped[format::get_first_frame_offset(4)];
  const std::size_t length = (swapped.size() - format::get_first_frame_offset(4)) / 4;
  std::swap_ranges(frames, frames + length, frames + length);
  write_file(path(), swapped);
  CHECK_FAILS(DamagedDatabase, verify(path()), "block 0 fails its checksum");
}

TEST_CASE_FIXTURE(SmallFile, "a later version and a foreign file are named") {
  std::string later = bytes();
  later[offsetof(format::Header, version)] = 2;
  CHECK_CONTAINS(get_first_error(later), "format version 2");
  CHECK_CONTAINS(get_first_error("SQLite format 3" + std::string(500, '\0')),
                 "is not a tilebase database");
}

TEST_CASE_FIXTURE(SmallFile, "a frame without zstd's own checksum is refused") {
  rewrite([](auto...) {},
          [](Frame& frame) {
            frame[4] &= ~std::byte{4};
            frame.resize(frame.size() - 4);
          });
  CHECK_CONTAINS(get_first_error(read_file(path())), "does not decompress");
}

TEST_CASE_FIXTURE(SmallFile, "verify rejects any one wrong entry under valid checksums") {
  rewrite([](auto...) {});
  REQUIRE(verify(path()).max_distance == 21);
  oracle::Random random;
  for (std::size_t index = 0; index < std::size_t{4} * 60; ++index) {
    rewrite([&](std::size_t block, std::span<std::uint8_t> entries) {
      if (block == index / 60) entries[index % 60] ^= 1U << random.below(8);
    });
    CHECK_FAILS(DamagedDatabase, verify(path()), "where its neighbors give");
  }
}

TEST_CASE_FIXTURE(SmallFile, "a wrong table with valid checksums cannot trap a solution") {
  rewrite([](std::size_t /*block*/, std::span<std::uint8_t> entries) {
    std::ranges::fill(entries, 0x53);
  });
  const Database db = Database::open(path());
  const Board start = Board::parse("412/503");
  CHECK_FAILS(DamagedDatabase, tilebase::path(db, start, Goal().board(kShape)), "verify()");
  CHECK_FAILS(DamagedDatabase, count_paths(db, start, Goal().board(kShape)), "verify()");
}

TEST_CASE_FIXTURE(SmallFile, "a failed load leaves the database usable") {
  const Database db = Database::open(path());
  const Board start = Board::parse("412/503");
  fs::resize_file(path(), 100);
  CHECK_FAILS(DamagedDatabase, db.distance(start, Goal().board(kShape)), "truncated while in use");
  write_file(path(), bytes());
  CHECK(db.distance(start, Goal().board(kShape)) == 5);
}

TEST_CASE_FIXTURE(SmallFile, "an open database outlives the replacement of its file") {
  const Database db = Database::open(path());
  generate({2, 4}, path());
  CHECK(db.distance(Board::parse("412/503"), Goal().board(kShape)) == 5);
}

}  // namespace
}  // namespace tilebase::test
