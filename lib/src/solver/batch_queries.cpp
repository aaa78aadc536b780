// The batch queries of a Solver: SIMD probes of a tablebase, or one search per row on all threads.
#include <algorithm>
#include <array>
#include <utility>

#include "platform/parallel.hpp"
#include "solver/batch.hpp"
#include "solver/solver_impl.hpp"

namespace tilebase {
namespace {

/// The arguments of one batch call.
class BatchQuery {
 public:
  BatchQuery(const Solver& solver, BoardSpan starts, BoardSpan goals, const QueryOptions& options)
      : solver_(solver), starts_(starts), goals_(goals), options_(options) {
    if (!goals.is_repeated()) require_same_length(starts.size(), goals.size(), "goals");
  }

  /// Returns null if the rows need a search, or if there are none.
  [[nodiscard]] const Database* find_tablebase(const Databases& databases) const {
    return starts_.size() > 0 ? databases.find_tablebase(starts_.get_grid(0).shape()) : nullptr;
  }

  /// Calls visit(first_row, starts, goals) for consecutive chunks.
  void for_each_chunk(const auto& visit) const {
    constexpr std::size_t kReportInterval = 256 * BoardSpan::kMaxChunk;
    std::array<std::array<Board, BoardSpan::kMaxChunk>, 2> buffers;
    for (std::size_t first = 0; first < starts_.size(); first += BoardSpan::kMaxChunk) {
      const std::size_t count = std::min(BoardSpan::kMaxChunk, starts_.size() - first);
      const auto starts = starts_.get_boards(first, {buffers[0].data(), count});
      visit(first, starts, goals_.get_boards(first, {buffers[1].data(), count}));
      if ((first + count) % kReportInterval == 0) report_rows(first + count);
    }
  }

  /// Calls search(row, start, goal, options) on all threads, and deliver(row) in order on this one.
  void search_rows(const auto& search, const auto& deliver) const {
    solver_.for_each(
        starts_.size(),
        [&](std::size_t row, const QueryOptions& row_options) {
          const Grid start = starts_.get_grid(row);
          search(row, start, goals_.get_grid(row), row_options);
        },
        [&](std::size_t row) {
          deliver(row);
          report_rows(row + 1);
        },
        options_);
  }

 private:
  void report_rows(std::size_t row_count) const {
    if (!options_.progress) return;
    options_.progress(
        {.share = static_cast<double>(row_count) / static_cast<double>(starts_.size())});
  }

  const Solver& solver_;
  BoardSpan starts_;
  BoardSpan goals_;
  const QueryOptions& options_;
};

}  // namespace

void Solver::distances(BoardSpan starts, BoardSpan goals, std::span<int> out,
                       const QueryOptions& options) const {
  const BatchQuery batch(*this, starts, goals, options);
  require_same_length(starts.size(), out.size(), "out");
  if (const Database* const db = batch.find_tablebase(impl_->databases)) {
    return batch.for_each_chunk([&](std::size_t first, auto chunk_starts, auto chunk_goals) {
      std::array<std::int8_t, BoardSpan::kMaxChunk> distances;
      db->distances(chunk_starts, chunk_goals, {distances.data(), chunk_starts.size()});
      std::copy_n(distances.begin(), chunk_starts.size(), &out[first]);
    });
  }
  batch.search_rows(
      [&](std::size_t row, const Grid& start, const Grid& goal, const QueryOptions& row_options) {
        out[row] = distance(start, goal, row_options).value_or(-1);
      },
      [](std::size_t /*row*/) {});
}

void Solver::paths(BoardSpan starts, BoardSpan goals, const PathVisitor& visit,
                   const QueryOptions& options) const {
  const BatchQuery batch(*this, starts, goals, options);
  if (const Database* const db = batch.find_tablebase(impl_->databases)) {
    return batch.for_each_chunk([&](std::size_t first, auto chunk_starts, auto chunk_goals) {
      const PathVisitor visit_row = [&](std::size_t i, auto moves) { visit(first + i, moves); };
      tilebase::paths(*db, chunk_starts, chunk_goals, visit_row, options.order);
    });
  }
  std::vector<std::optional<Moves>> results(starts.size());
  batch.search_rows(
      [&](std::size_t row, const Grid& start, const Grid& goal, const QueryOptions& row_options) {
        results[row] = path(start, goal, row_options);
      },
      [&](std::size_t row) { visit(row, std::exchange(results[row], std::nullopt)); });
}

void Solver::hints(BoardSpan starts, BoardSpan goals, std::span<std::uint8_t> out,
                   const QueryOptions& options) const {
  const BatchQuery batch(*this, starts, goals, options);
  require_same_length(starts.size(), out.size(), "out");
  if (const Database* const db = batch.find_tablebase(impl_->databases)) {
    return batch.for_each_chunk([&](std::size_t first, auto chunk_starts, auto chunk_goals) {
      tilebase::hints(*db, chunk_starts, chunk_goals, out.subspan(first, chunk_starts.size()));
    });
  }
  batch.search_rows(
      [&](std::size_t row, const Grid& start, const Grid& goal, const QueryOptions& row_options) {
        out[row] = 0;
        for (const Move move : hint(start, goal, row_options).value_or(Moves{})) {
          out[row] |= 1 << std::to_underlying(move);
        }
      },
      [](std::size_t /*row*/) {});
}

void Solver::for_each(std::size_t count,
                      const std::function<void(std::size_t, const QueryOptions&)>& work,
                      const std::function<void(std::size_t)>& deliver,
                      const QueryOptions& options) const {
  const unsigned threads = options.threads != 0 ? options.threads : impl_->databases.threads();
  run_batch(resolve_thread_count(threads), count, work, deliver, options);
}

}  // namespace tilebase
