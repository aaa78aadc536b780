// Selects the sampling method, and applies the other scramble options.
#include <algorithm>

#include "analysis/scramble/sampling.hpp"
#include "domain/random_board.hpp"
#include "platform/system.hpp"

namespace tilebase {
namespace {

/// Passes boards to the visitor, and reports progress.
class ScrambleEmitter {
 public:
  ScrambleEmitter(const ScrambleOptions& options, const ScrambleVisitor& visit)
      : options_(options), visit_(visit), seed_(options.seed ? *options.seed : get_random_seed()) {
    if (options.range.most < std::max(options.range.least, 0)) {
      throw InputError(
          "the distance range is empty; expected its maximum to be at least its minimum");
    }
    if (options.skip > 0 && !options.seed) throw InputError("the skip option requires a seed");
    if (options.each && options.range.most == DistanceRange{}.most) {
      throw InputError("the each option requires a distance range");
    }
    if (options.unsolvable && !options.range.is_all()) {
      throw InputError("the unsolvable option excludes a distance range");
    }
  }

  /// Calls sample(request) for the range, or for each of its distances.
  void for_each_request(const auto& sample) {
    const std::uint64_t count =
        options_.count + std::min(options_.skip, UINT64_MAX - options_.count);
    const DistanceRange range = options_.range;
    const std::int64_t draws = options_.each ? std::int64_t{range.most} - range.least + 1 : 1;
    total_count_ = static_cast<double>(draws) * static_cast<double>(count);
    for (int i = 0; i < draws && options_.count > 0; ++i) {
      to_skip_ = options_.skip;
      sample(SampleRequest{count,
                           options_.each ? DistanceRange{range.least + i, range.least + i} : range,
                           seed_, options_.skip > 0, options_.unsolvable});
    }
    if (options_.progress) options_.progress(1);
  }

  void operator()(std::span<const Board> boards) {
    for (const Board board : boards) (*this)(board, std::nullopt);
  }

  void operator()(const Grid& board, std::optional<int> distance) {
    constexpr int kCellsPerReport = 1 << 16;
    if (to_skip_ > 0) {
      --to_skip_;
    } else if (options_.unsolvable) {
      visit_(flip_parity(board), std::nullopt);
    } else {
      visit_(board, distance);
    }
    ++sample_count_;
    cells_ += distance ? kCellsPerReport : board.shape().cells();
    if (cells_ < kCellsPerReport) return;
    cells_ = 0;
    if (options_.progress) options_.progress(static_cast<double>(sample_count_) / total_count_);
  }

 private:
  const ScrambleOptions& options_;
  const ScrambleVisitor& visit_;
  std::uint64_t seed_;
  std::uint64_t to_skip_ = 0;
  std::uint64_t sample_count_ = 0;
  double total_count_ = 1;
  int cells_ = 0;  // Since the last report.
};

void scramble_by_table(const Database& db, Board goal, const ScrambleOptions& options,
                       const ScrambleVisitor& visit) {
  ScrambleEmitter emitter(options, visit);
  if (options.each) {  // So that an error precedes all output.
    const std::vector<std::uint64_t> counts = stats(db, goal).counts;
    emitter.for_each_request([&](const SampleRequest& request) {
      const auto distance = static_cast<std::size_t>(request.range.least);
      const std::uint64_t total = distance < counts.size() ? counts[distance] : 0;
      if (request.count > total) throw make_too_few_error(total, goal.shape(), request);
    });
  }
  emitter.for_each_request(
      [&](const SampleRequest& request) { sample_by_index(db, goal, request, std::ref(emitter)); });
}

}  // namespace

InputError make_too_few_error(std::uint64_t total, Shape shape, const SampleRequest& request,
                              bool is_all) {
  const DistanceRange range = request.range;
  std::string where = request.unsolvable ? "cannot reach this goal" : "can reach this goal";
  if (!range.is_all()) {
    const char* const verb = total == 1 ? "is" : "are";
    where = std::string(is_all ? verb : "turned up") + " at distance " +
            std::to_string(range.least) +
            (range.most == range.least ? "" : " to " + std::to_string(range.most));
  }
  return InputError("asked for " + format_number(request.count) +
                    (request.skips ? " with those to skip" : "") + ", but " +
                    (total == 0 ? "" : "only ") + format_count(total, "board") + " of " +
                    shape.to_string() + ' ' + where);
}

std::vector<Board> scramble(const Database& db, Board goal, const ScrambleOptions& options) {
  std::vector<Board> all;
  scramble_by_table(db, goal, options, [&](const Grid& board, std::optional<int> /*distance*/) {
    all.push_back(board.board());
  });
  return all;
}

void Solver::scramble(const Grid& goal, const ScrambleOptions& options,
                      const ScrambleVisitor& visit, const QueryOptions& search) const {
  const Shape shape = goal.shape();
  if (shape.has_table() && !options.range.is_all()) {
    return scramble_by_table(database(shape), goal.board(), options, visit);
  }
  ScrambleEmitter emitter(options, visit);
  emitter.for_each_request([&](const SampleRequest& request) {
    if (shape.has_table()) {
      sample_by_index(goal.board(), request, std::ref(emitter));
    } else if (options.range.is_all()) {
      sample_by_shuffle(goal, request, std::ref(emitter));
    } else {
      sample_by_random_walk(*this, goal, request, std::ref(emitter), search);
    }
  });
}

std::vector<Grid> Solver::scramble(const Grid& goal, const ScrambleOptions& options) const {
  std::vector<Grid> boards;
  scramble(goal, options,
           [&](const Grid& board, std::optional<int> /*distance*/) { boards.push_back(board); });
  return boards;
}

}  // namespace tilebase
