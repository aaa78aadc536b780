#include "pdb/file.hpp"

#include <algorithm>
#include <bit>
#include <ranges>

#include "platform/parallel.hpp"
#include "storage/writer.hpp"
#include "tablebase/table_file.hpp"

namespace tilebase {
namespace {

struct Section {
  Pattern pattern;
  std::size_t first_block;
  std::size_t blocks;
};

std::vector<Partition> list_partitions(Shape shape, const RecordedPartitions& recorded, int blank) {
  if (recorded.empty()) return {get_partition(shape, blank, kMaxPatternTiles)};
  return blank == 0 ? recorded : RecordedPartitions{};
}

/// Each distinct PDB, in the order in which the goals first need it.
std::vector<Section> list_sections(const PatternIndexes& indexes,
                                   const RecordedPartitions& recorded) {
  std::vector<Section> sections;
  std::size_t blocks = recorded.empty() ? 0 : 1;
  for (const int blank : get_canonical_blanks(indexes.shape())) {
    for (const Pattern& pattern :
         list_partitions(indexes.shape(), recorded, blank) | std::views::join) {
      if (std::ranges::count(sections, pattern, &Section::pattern) > 0) continue;
      const PatternIndex& index = indexes.get_index(pattern);
      sections.push_back({pattern, blocks,
                          (index.ranks() * index.row_bytes() + kPdbBlockSize - 1) / kPdbBlockSize});
      blocks += sections.back().blocks;
    }
  }
  return sections;
}

format::Layout make_layout(Shape shape, const std::vector<Section>& sections) {
  const bool has_record = sections.front().first_block > 0;
  return {make_label(shape, has_record ? Encoding::recorded_partitions : Encoding::patterns),
          static_cast<std::uint32_t>(sections.back().first_block + sections.back().blocks),
          kPdbBlockSize};
}

/// The number of partitions, and then for each of them the number of each cell's pattern.
void encode_partitions(Shape shape, const RecordedPartitions& recorded,
                       std::span<std::uint8_t> block) {
  std::ranges::fill(block, 0);
  block[0] = recorded.size();
  for (std::size_t offset = 1; const Partition& partition : recorded) {
    for (std::size_t pattern = 0; pattern < partition.size(); ++pattern) {
      for (CellSet cells = partition[pattern].goal_cells; cells != 0; cells &= cells - 1) {
        block[offset + std::countr_zero(cells)] = 1 + pattern;
      }
    }
    offset += shape.cells();
  }
}

RecordedPartitions read_partitions(const BlockReader& file, Shape shape) {
  require_layout(file, {make_label(shape, Encoding::recorded_partitions), file.layout().blocks,
                        kPdbBlockSize});
  std::vector<std::uint8_t> block(kPdbBlockSize);
  read_pdb_blocks(file, 0, block, 1);
  const LookupLimits limits = get_lookup_limits(shape.cells());
  RecordedPartitions recorded;
  for (std::size_t i = 0; i < std::min<std::size_t>(block[0], limits.lookups); ++i) {
    const auto labels = std::span(block).subspan(1 + i * shape.cells(), shape.cells());
    recorded.push_back(make_partition(shape, 0, std::string(labels.begin(), labels.end())));
  }
  const auto is_supported = [&](const Partition& partition) {
    return partition.size() <= limits.terms && std::ranges::all_of(partition, [](Pattern pattern) {
             return std::popcount(pattern.goal_cells) <= kMaxPatternTiles;
           });
  };
  std::vector<std::uint8_t> expected(kPdbBlockSize);
  encode_partitions(shape, recorded, expected);
  if (recorded.empty() || block != expected || !std::ranges::all_of(recorded, is_supported)) {
    file.throw_damaged("its first block has invalid partitions");
  }
  return recorded;
}

/// Calls job(section, work) for each PDB, and returns the totals.
DatabaseSummary for_each_section(const PatternIndexes& indexes,
                                 const std::vector<Section>& sections, const WorkOptions& options,
                                 const auto& job) {
  const Shape shape = indexes.shape();
  const double blocks = make_layout(shape, sections).blocks;
  DatabaseSummary summary{.shape = get_file_shape(shape),
                          .tables = static_cast<int>(sections.size()),
                          .patterns = true};
  for (const Section& section : sections) {
    const PatternIndex& index = indexes.get_index(section.pattern);
    // An estimate for the progress bar, because the maximum is unknown until the search ends.
    const double expected = 0.75 * index.tiles() * (shape.rows() + shape.cols());
    const auto reached = [&](int value) {
      summary.max_distance = std::max(summary.max_distance, value);
      if (!options.progress) return;
      options.progress((section.first_block + section.blocks * std::min(0.99, value / expected)) /
                       blocks);
    };
    job(section, PdbWorkOptions{resolve_thread_count(options.threads), reached});
    summary.states += index.placements() * index.ranks();
  }
  if (options.progress) options.progress(1);
  return summary;
}

}  // namespace

void read_pdb_blocks(const BlockReader& file, std::size_t first_block, std::span<std::uint8_t> out,
                     unsigned thread_count) {
  constexpr std::size_t kBlocksPerTask = 64;
  run_in_parallel(thread_count, out.size() / kPdbBlockSize, kBlocksPerTask,
                  [&](std::size_t first, std::size_t last) {
                    BlockReader::Workspace workspace;
                    for (std::size_t block = first; block < last; ++block) {
                      file.read_block(first_block + block,
                                      out.subspan(block * kPdbBlockSize, kPdbBlockSize), workspace);
                    }
                  });
}

const PatternIndex& PatternIndexes::get_index(Pattern pattern) const {
  const int tiles = std::popcount(pattern.goal_cells);
  return by_tiles_[tiles].get([&] { return std::make_unique<PatternIndex>(shape_, tiles); }, [] {});
}

PdbFile::PdbFile(std::unique_ptr<BlockReader> reader, const PatternIndexes& indexes)
    : reader_(std::move(reader)), indexes_(indexes) {
  if (get_encoding(*reader_) == Encoding::recorded_partitions) {
    recorded_ = read_partitions(*reader_, indexes.shape());
  }
}

std::vector<Partition> PdbFile::get_partitions(int blank) const {
  return list_partitions(indexes_.shape(), recorded_, blank);
}

std::unique_ptr<PatternDatabase> PdbFile::read_pdb(Pattern pattern, unsigned threads) const {
  const std::vector<Section> sections = list_sections(indexes_, recorded_);
  require_layout(*reader_, make_layout(indexes_.shape(), sections));
  const Section section = *std::ranges::find(sections, pattern, &Section::pattern);
  auto table = std::make_unique<PatternDatabase>(indexes_.get_index(pattern), pattern,
                                                 section.blocks * kPdbBlockSize);
  read_pdb_blocks(*reader_, section.first_block, {table->bits(), section.blocks * kPdbBlockSize},
                  threads);
  return table;
}

DatabaseSummary generate_pdb_file(Shape shape, std::unique_ptr<Sink> sink,
                                  const WorkOptions& options, const RecordedPartitions& recorded) {
  const PatternIndexes indexes(canonicalize_shape(shape));
  const std::vector<Section> sections = list_sections(indexes, recorded);
  BlockWriter writer(std::move(sink), make_layout(shape, sections));
  writer.append(sections.front().first_block, 1,
                [&](std::size_t /*block*/, std::span<std::uint8_t> out) {
                  encode_partitions(shape, recorded, out);
                });
  DatabaseSummary summary = for_each_section(
      indexes, sections, options, [&](const Section& section, const PdbWorkOptions& work) {
        const auto table = generate_pdb(indexes.get_index(section.pattern), section.pattern, work);
        const auto fill = [&](std::size_t block, std::span<std::uint8_t> out) {
          const std::size_t size = std::min(kPdbBlockSize, table->size() - block * kPdbBlockSize);
          std::fill(std::copy_n(table->bits() + block * kPdbBlockSize, size, out.begin()),
                    out.end(), 0);
        };
        writer.append(section.blocks, work.threads, fill, Coding::plain);
      });
  summary.bytes = writer.commit();
  return summary;
}

DatabaseSummary verify_pdb_file(std::unique_ptr<BlockReader> reader, const WorkOptions& options) {
  const PatternIndexes indexes(canonicalize_shape(get_shape(*reader)));
  const PdbFile file(std::move(reader), indexes);
  const std::vector<Section> sections = list_sections(indexes, file.get_recorded_partitions());
  int number = 0;
  DatabaseSummary summary = for_each_section(
      indexes, sections, options, [&](const Section& section, const PdbWorkOptions& work) {
        const auto table = file.read_pdb(section.pattern, work.threads);
        const std::string where = "in table " + std::to_string(number++);
        if (const std::optional<std::size_t> row = find_invalid_row(*table, work)) {
          file.reader().throw_damaged(where + ", row " + std::to_string(*row) +
                                      " has a bit that its neighbors contradict");
        }
        const auto is_set = [](std::uint8_t byte) { return byte != 0; };
        if (std::any_of(table->bits() + table->size(),
                        table->bits() + section.blocks * kPdbBlockSize, is_set)) {
          file.reader().throw_damaged(where + ", the padding of the last block is not zero");
        }
      });
  summary.bytes = file.reader().bytes();
  return summary;
}

}  // namespace tilebase
