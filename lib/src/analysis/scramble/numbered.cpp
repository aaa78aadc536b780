// The boards in a range are indexed in table order, and a scramble samples indexes. Seeded results
// are stable across releases, so the method, which docs/commands.md states, must not change.
#include <algorithm>
#include <bit>
#include <numeric>

#include "analysis/scramble/sampling.hpp"
#include "domain/random_board.hpp"
#include "platform/page_array.hpp"
#include "tablebase/goal_table.hpp"

namespace tilebase {
namespace {

/// Without a range, an index maps directly to a board and needs no database.
class AllBoards {
 public:
  explicit AllBoards(Board goal) : table_(goal) {}

  [[nodiscard]] std::uint64_t size() const { return table_.geometry().shape().states(); }

  [[nodiscard]] Board operator[](std::uint32_t number) const {
    const std::uint32_t width = table_.geometry().width();
    const std::uint32_t block = number / width / table_.block_size();
    const Cell blank{table_.get_row(block), static_cast<int>(number % width)};
    return table_.board(table_.tiles(block, number / width % table_.block_size()), blank);
  }

 private:
  TableOrder table_;
};

/// One pass over the table computes prefix counts of the boards before each chunk of entries.
class BoardsInRange {
 public:
  BoardsInRange(const GoalTable& table, DistanceRange range)
      : table_(table),
        filters_(table.filters(range)),
        chunk_size_(std::gcd(table.block_size(), kMaxChunkSize)) {
    before_.reserve(table.blocks() * table.block_size() / chunk_size_ + 1);
    for (std::size_t block = 0; block < table.blocks(); ++block) {
      const auto count_in = [&counts = filters_[table.get_row(block)].counts](
                                std::uint8_t entry) -> std::uint32_t { return counts[entry]; };
      for (auto rest = table.entries(block); !rest.empty(); rest = rest.subspan(chunk_size_)) {
        before_.push_back(std::transform_reduce(rest.begin(), rest.begin() + chunk_size_,
                                                before_.back(), std::plus<>(), count_in));
      }
    }
  }

  [[nodiscard]] std::uint64_t size() const { return before_.back(); }

  [[nodiscard]] Board operator[](std::uint32_t number) const {
    const std::size_t chunk = std::ranges::upper_bound(before_, number) - before_.begin() - 1;
    const std::size_t block = chunk * chunk_size_ / table_.block_size();
    const EntryFilter& filter = filters_[table_.get_row(block)];
    const std::span<const std::uint8_t> entries = table_.entries(block);
    std::size_t entry = chunk * chunk_size_ % table_.block_size();
    for (number -= before_[chunk]; number >= filter.counts[entries[entry]]; ++entry) {
      number -= filter.counts[entries[entry]];
    }
    unsigned columns = filter.columns[entries[entry]];
    for (; number > 0; --number) columns &= columns - 1;
    return table_.board(table_.tiles(block, entry),
                        {table_.get_row(block), std::countr_zero(columns)});
  }

 private:
  static constexpr std::uint32_t kMaxChunkSize = 120;

  const GoalTable& table_;
  std::vector<EntryFilter> filters_;
  std::uint32_t chunk_size_;
  std::vector<std::uint32_t> before_{0};
};

template <typename Numbered>
void sample_from(const Numbered& numbered, Shape shape, const SampleRequest& request,
                 const BoardsVisitor& visit) {
  constexpr std::size_t kBoardsPerRound = 1 << 12;
  const std::uint64_t total = numbered.size();
  if (request.count > total) throw make_too_few_error(total, shape, request);
  const std::uint64_t span = std::bit_ceil(total);
  const PageArray<std::uint64_t> sampled(span / 64 + 1);
  Random random(request.seed);
  std::vector<std::uint32_t> numbers;
  std::vector<Board> boards;
  for (std::uint64_t left = request.count; left > 0; left -= numbers.size()) {
    // Indexes are sampled first and without a branch, because up to half are rejected.
    numbers.resize(std::min<std::uint64_t>(kBoardsPerRound, left));
    for (std::size_t kept = 0; kept < numbers.size();) {
      const std::uint64_t number = random.next() & (span - 1);
      const std::uint64_t is_new =
          (number < total ? 1 : 0) & ~(sampled[number / 64] >> (number % 64));
      sampled[number / 64] |= is_new << (number % 64);
      numbers[kept] = static_cast<std::uint32_t>(number);
      kept += is_new;
    }
    boards.clear();
    for (const std::uint32_t number : numbers) boards.push_back(numbered[number]);
    visit(boards);
  }
}

}  // namespace

void sample_by_index(Board goal, const SampleRequest& request, const BoardsVisitor& visit) {
  sample_from(AllBoards(goal), goal.shape(), request, visit);
}

void sample_by_index(const Database& db, Board goal, const SampleRequest& request,
                     const BoardsVisitor& visit) {
  const GoalTable table(db, goal);
  if (request.range.least <= 0 && request.range.most >= kNoSuchDistance) {
    return sample_by_index(goal, request, visit);
  }
  sample_from(BoardsInRange(table, request.range), goal.shape(), request, visit);
}

}  // namespace tilebase
