// Every 3x3 start against every 3x3 goal, through the batch call, against the textbook table.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <numeric>
#include <thread>
#include <tilebase/tilebase.hpp>

#include "bench/textbook.hpp"
#include "common/program.hpp"

namespace tilebase::bench {
namespace {

/// The textbook table renames a start by its goal, and reads a byte at the rank. Here that runs
/// backwards: every arrangement in order of rank is renamed into a start, so the bytes in order are
/// the answers, and the oracle costs little.
class Exhaustion {
 public:
  Exhaustion() {
    textbook::Tiles tiles{};
    std::ranges::iota(tiles, 0);
    do {
      arrangements_.append_range(tiles);
    } while (std::ranges::next_permutation(tiles).found);
  }

  /// Returns the number of wrong answers among all starts for the goal with this rank.
  [[nodiscard]] std::uint64_t count_wrong(std::size_t goal_rank) const {
    const auto goal_tiles = std::span(arrangements_).subspan(goal_rank * kCells, kCells);
    const Board goal({}, std::vector<int>(goal_tiles.begin(), goal_tiles.end()));
    textbook::Tiles renamed{};
    std::ranges::remove_copy(goal_tiles, renamed.begin() + 1, 0);
    const auto expected =
        oracle_.by_rank(static_cast<int>(std::ranges::find(goal_tiles, 0) - goal_tiles.begin()));

    std::array<std::uint8_t, kPart * kCells> tiles;
    std::array<Board, kPart> starts;
    std::array<std::int8_t, kPart> answers;
    std::uint64_t wrong = 0;
    for (std::size_t first = 0; first < expected.size(); first += kPart) {
      const std::uint8_t* const part = &arrangements_[first * kCells];
#pragma GCC unroll 9
      for (std::size_t i = 0; i < tiles.size(); ++i) tiles[i] = renamed[part[i]];
      wrong += kPart - Board::from_bytes({}, tiles, starts);
      db_.distances(starts, goal, answers);
      for (std::size_t i = 0; i < kPart; ++i) wrong += answers[i] != expected[first + i] ? 1 : 0;
    }
    return wrong;
  }

 private:
  static constexpr std::size_t kCells = textbook::kCells;
  static constexpr std::size_t kPart = 1152;
  static_assert(textbook::kArrangements % kPart == 0);

  Database db_ = Database::open(Shape{});
  textbook::Table oracle_;
  std::vector<std::uint8_t> arrangements_;
};

tools::Status run(tools::Output& out) {
  constexpr std::size_t kSteps = 40;
  constexpr std::size_t kGoalsPerStep = textbook::kArrangements / kSteps;
  const Exhaustion exhaustion;
  const auto began = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> wrong = 0;
  std::atomic<std::uint64_t> pairs = 0;
  for (std::size_t step = 0; step < kSteps; ++step) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& worker : workers) {
      worker = std::async(std::launch::async, [&] {
        for (std::size_t goal = next++; goal < kGoalsPerStep; goal = next++) {
          wrong += exhaustion.count_wrong(step * kGoalsPerStep + goal);
          pairs += textbook::kArrangements;
        }
      });
    }
    for (std::future<void>& worker : workers) worker.get();
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - began;
    out << 100 * (step + 1) / kSteps << "%: " << format_count(pairs, "pair") << ", "
        << format_number(wrong) << " wrong, " << std::format("{:.0f}", time.count()) << " s, "
        << code_path() << " code\n";
    out.flush();
  }
  return wrong == 0 ? tools::Status::answered : tools::Status::check_failed;
}

}  // namespace
}  // namespace tilebase::bench

int main() { return tilebase::tools::run_program("exhaustive", tilebase::bench::run); }
