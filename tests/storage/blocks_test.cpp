#include <algorithm>

#include "storage/reader.hpp"
#include "storage/writer.hpp"
#include "support/checks.hpp"

namespace tilebase::test {
namespace {

TEST_CASE("a file holds any blocks under any label, and keeps their order on many threads") {
  const format::Layout layout{{9, 8, 7, 6}, 200, 77};
  std::vector<std::byte> bytes;
  BlockWriter writer(create_bytes(bytes), layout);
  writer.append(layout.blocks, 4, [](std::size_t block, std::span<std::uint8_t> out) {
    std::ranges::fill(out, block);
  });
  const std::uint64_t size = writer.commit();
  CHECK(size == bytes.size());

  const BlockReader reader(open_bytes(bytes));
  CHECK(reader.layout() == layout);
  BlockReader::Workspace workspace;
  std::vector<std::uint8_t> out(layout.block_size);
  for (std::size_t block = 0; block < layout.blocks; ++block) {
    reader.read_block(block, out, workspace);
    REQUIRE(out == std::vector<std::uint8_t>(layout.block_size, block));
  }
}

TEST_CASE("the writer rejects a file whose offsets need more than 32 bits") {
  struct NullSink final : Sink {
    void write(std::uint64_t /*offset*/, std::span<const std::byte> /*bytes*/) override {}
    void commit() override {}
  };
  // The index is as large as its block count says, so it moves the first frame near the limit.
  BlockWriter writer(std::make_unique<NullSink>(),
                     {{}, UINT32_MAX / sizeof(format::IndexEntry) - 10, 1});
  const std::vector<Frame> frames(1, Frame(50));
  writer.append(frames);
  CHECK_FAILS(InputError, writer.append(frames), "supports up to 4,294,967,295");
}

TEST_CASE("a header cannot ask for more memory than its file could fill") {
  for (const format::Layout layout : {format::Layout{{}, UINT32_MAX, 1}, {{}, 1, UINT32_MAX}, {}}) {
    const format::Header header = format::make_header(layout, 0);
    CHECK_FAILS(DamagedDatabase, BlockReader(open_bytes(std::as_bytes(std::span(&header, 1)))),
                "is damaged");
  }
}

}  // namespace
}  // namespace tilebase::test
