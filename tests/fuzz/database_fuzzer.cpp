// The input is tried as a whole file, as frames under valid checksums, as the entries of a table,
// and as wrong bits in pattern databases. Each may be refused, but nothing may crash or hang.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <tilebase/tilebase.hpp>

#include "search/pdb_search.hpp"
#include "storage/writer.hpp"
#include "tablebase/table_file.hpp"

namespace tilebase::test {
namespace {

using Bytes = std::span<const std::byte>;

constexpr Geometry kGeometry{Shape{2, 3}};
constexpr Shape kPatternShape{2, 4};

/// A 2x3 database with this frame for every block.
Frame make_file_with_frame(Bytes frame) {
  std::vector<format::IndexEntry> index;
  for (std::size_t block = 1; block <= kGeometry.blocks(); ++block) {
    const std::size_t end =
        format::get_first_frame_offset(kGeometry.blocks()) + block * frame.size();
    index.push_back({static_cast<std::uint32_t>(end), format::checksum(frame)});
  }
  const Bytes index_bytes = std::as_bytes(std::span(index));
  const format::Header header =
      format::make_header(make_layout(kGeometry), format::checksum(index_bytes));
  Frame file;
  for (const Bytes part :
       {Bytes(std::as_bytes(std::span(&header, 1))), index_bytes, frame, frame, frame, frame}) {
    file.append_range(part);
  }
  return file;
}

Frame make_pdb_file(const RecordedPartitions& recorded) {
  Frame file;
  generate_pdb_file(kPatternShape, create_bytes(file), {.threads = 1}, recorded);
  return file;
}

/// A PDB file of 2x4, under valid checksums, with these bits of each block flipped.
Frame make_flipped_pdb_file(Bytes flips) {
  static const std::array kValidFiles{
      make_pdb_file({}),
      make_pdb_file({make_partition(kPatternShape.transposed(), 0, ".aaabbbb")})};
  const BlockReader reader(open_bytes(kValidFiles[flips.size() % 2]));
  Frame file;
  BlockWriter writer(create_bytes(file), reader.layout());
  const auto fill = [&](std::size_t block, std::span<std::uint8_t> out) {
    BlockReader::Workspace workspace;
    reader.read_block(block, out, workspace);
    for (std::size_t i = 0; i < std::min(flips.size(), out.size()); ++i) {
      out[i] ^= static_cast<std::uint8_t>(flips[i]);
    }
  };
  writer.append(reader.layout().blocks, 1, fill, Coding::plain);
  writer.commit();
  return file;
}

void search_with(Bytes file, std::uint64_t seed) {
  auto reader = std::make_unique<BlockReader>(open_bytes(file));
  const Shape shape = get_shape(*reader);
  if (!is_pdb_file(*reader) || get_metric(*reader) != Metric::single_tile || shape.cells() > 9) {
    return;
  }
  const PdbCache pdbs(shape, [&] { return std::move(reader); }, 1);
  const Board goal = Goal().board(shape);
  const Board start = Solver().scramble(goal, {.seed = seed}).front().board();
  if (!pdbs.has_file()) std::abort();
  const PdbLookups& lookups = pdbs.get_lookups(goal, PdbTier::file, [] {});
  for (const SearchMode mode : {SearchMode::first_path, SearchMode::distance}) {
    NodeCounter counter({.max_nodes = 20'000});
    run_ida_star(
        *make_pdb_search(lookups, pdbs.get_pruner(shape, {}, 4), Problem::make(start, goal), mode),
        {mode}, counter);
  }
}

void attempt(const auto& work) try { work(); } catch (const Error&) {
  return;
}

void use(Bytes bytes) {
  static const int kDescriptor = ::memfd_create("database", 0);
  if (::ftruncate(kDescriptor, 0) != 0 ||
      ::pwrite(kDescriptor, bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
    std::abort();
  }
  const std::string file = "/proc/self/fd/" + std::to_string(kDescriptor);
  attempt([&] { verify(file, {.threads = 1}); });
  attempt([&] { search_with(bytes, format::checksum(bytes)); });
  attempt([&] {
    const Database db = Database::open(file);
    const Board goal = Goal().board(db.shape());
    for (const Board start : stats(db, goal).hardest) {
      attempt([&] { return path(db, start, goal); });
    }
    for (const Board start : scramble(db, goal, {.count = 3, .range = {0, 20}, .seed = 1})) {
      attempt([&] { return count_paths(db, start, goal); });
    }
  });
}

}  // namespace
}  // namespace tilebase::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace tilebase::test;
  const Bytes bytes = std::as_bytes(std::span(data, size));
  use(bytes);
  use(make_file_with_frame(bytes));
  use(make_flipped_pdb_file(bytes));
  if (size >= kGeometry.block_size()) {
    use(make_file_with_frame(tilebase::Compressor().compress({data, kGeometry.block_size()})));
  }
  return 0;
}
