// The first two bytes pick the options, and the rest is the text. The readers must not crash, and
// must report the same however the text is cut into reads. A board of any size must get solved.
#include <cstdio>
#include <cstdlib>
#include <print>
#include <tilebase/tilebase.hpp>

#include "lookup/formats.hpp"
#include "support/oracle.hpp"
#include "support/transcript.hpp"

namespace tilebase::test {
namespace {

enum class Job : std::uint8_t { stream, columns, arguments, solution };

ReadOptions make_options(std::uint8_t bits, std::uint8_t more) {
  constexpr std::array<std::optional<Shape>, 8> kSizes{std::nullopt, std::nullopt, Shape{2, 2},
                                                       Shape{3, 3},  Shape{3, 4},  Shape{4, 4},
                                                       Shape{5, 5},  Shape{2, 9}};
  return {.size = kSizes[bits % 8],
          .goal = (bits & 8) != 0 ? std::optional(Goal()) : std::nullopt,
          .pairs = (bits & 24) == 16,
          .rest = (bits & 32) != 0 ? std::optional(static_cast<RestKind>(more % 4)) : std::nullopt,
          .keep_going = (bits & 64) != 0,
          .blank = (bits & 128) != 0 ? "q" : "",
          .header = static_cast<Header>(more / 4 % 4 % 3)};
}

void read_as_arguments(std::string_view text, const ReadOptions& options) try {
  if (options.rest) {
    const Grid board = Goal().grid(options.size.value_or(Shape{11, 11}));
    const Notation notation = options.goal ? Notation::boards : Notation::blank;
    static_cast<void>(parse_moves(board, text, notation));
  }
  static_cast<void>(parse_query(text, options));
} catch (const InputError& error) {
  if (printable(error.what()) != error.what()) std::abort();
}

void solve_board(std::string_view text) {
  static const Solver kSolver;
  Grid start;
  try {
    start = Grid::parse(text);
  } catch (const InputError&) {
    return;
  }
  if (start.shape().fits_board()) return;  // An exact search could take minutes here.
  const Grid goal = Goal().grid(start.shape());
  const std::optional<Solution> solution = kSolver.solve(start, goal, {.effort = 0});
  // The oracle shares no code with the Solver, which has checked its result with the library's own.
  if (solution.has_value() != (oracle::parity(start) == oracle::parity(goal))) std::abort();
  if (!solution) return;
  if (oracle::replay(start, to_string(start, solution->moves)) != goal) std::abort();
  const auto gap = std::ssize(solution->moves) - solution->lower_bound;
  if (gap < 0 || gap % 2 != 0) std::abort();
}

void fuzz(std::uint8_t bits, std::uint8_t more, std::string_view text) {
  tools::LibraryFormats formats;
  ReadOptions options = make_options(bits, more);
  options.formats = &formats;
  const auto job = static_cast<Job>(more / 64);
  if (job == Job::solution) return solve_board(text);
  if (job == Job::arguments) return read_as_arguments(text, options);
  if (job == Job::columns) options.columns = {(more & 16) == 0 ? "a" : "1-4", "b"};
  if ((more & 32) != 0) options.keep = {"id"};
  const std::string whole = Transcript::of(text, options);
  const std::string by_bytes = Transcript::of(text, options, [] { return 1; });
  if (whole == by_bytes) return;
  std::println(stderr, "whole:\n{}\nby bytes:\n{}", whole, by_bytes);
  std::abort();
}

}  // namespace
}  // namespace tilebase::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  tilebase::test::fuzz(data[0], data[1], std::string(data + 2, data + size));
  return 0;
}
