#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <tilebase/board_span.hpp>
#include <tilebase/solve.hpp>
#include <tilebase/survey.hpp>
#include <utility>
#include <vector>

namespace tilebase {

struct SolverOptions {
  /// Take every database from this file or directory instead of the search path. A database that is
  /// missing there is an error, except that of 5x5 in a directory.
  std::optional<std::filesystem::path> db;
  unsigned threads = 0;  ///< for searches, of one board or of many; 0 for one per core
  Metric metric = Metric::single_tile;  ///< of every distance, length and bound
};

struct SearchProgress {
  int lower_bound = 0;  ///< no solution is shorter
  std::uint64_t nodes = 0;
  double share = 0;  ///< the estimated fraction of the search, or of its node limit if that is more
  std::optional<double> seconds_left;  ///< an estimate, until the answer or the node limit
};

struct QueryOptions {
  static constexpr std::uint64_t kDefaultNodeLimit = 250'000'000;
  static constexpr std::uint64_t kUnlimited = UINT64_MAX;

  MoveOrder order;  ///< breaks ties among optimal solutions
  /// A search throws LimitError if it generates more nodes with each heuristic that it tries. The
  /// count is checked at intervals, alike on any number of threads. By default there is no limit up
  /// to 12 cells and on 4x4, and a board that is plainly out of reach is refused at once.
  std::optional<std::uint64_t> node_limit;
  unsigned threads = 0;  ///< for this call; 0 for those of the Solver
  /// Called periodically in a long search or batch, on the calling thread. An exception from the
  /// callback cancels the call.
  std::function<void(const SearchProgress&)> progress;
  /// If not null, the nodes of every exact search are added to it. They depend on which pattern
  /// databases earlier queries have built.
  std::uint64_t* node_count = nullptr;
};

struct SolveOptions {
  static constexpr int kMaxEffort = 9;

  int effort = 5;   ///< from 0. Each step allows three times the work, for a shorter solution.
  MoveOrder order;  ///< breaks ties if the solution is proved optimal
  std::function<void(const SearchProgress&)> progress;  ///< as in QueryOptions
  std::uint64_t* node_count = nullptr;                  ///< as in QueryOptions
  unsigned threads = 0;                                 ///< for an exact search, as in QueryOptions
};

struct Solution {
  Moves moves;
  int lower_bound = 0;  ///< no solution is shorter
  Metric metric = Metric::single_tile;

  [[nodiscard]] std::size_t length() const { return count_moves(moves, metric); }
  /// False also where it may be a shortest one, but that is not proved.
  [[nodiscard]] bool optimal() const { return std::cmp_equal(length(), lower_bound); }
};

/// Receives a board, and its distance if the sampling has proved it.
using ScrambleVisitor = std::function<void(const Grid&, std::optional<int>)>;

/// Solves boards of any size. It finds the databases, keeps them open, and selects the method.
///
/// Copies are cheap and share their caches. Every method is thread-safe and fork-safe, and does
/// what the function of the same name in solve.hpp or survey.hpp does for one Database. No answer
/// needs a file; a file only makes it faster. A distance is always proved.
class TILEBASE_API Solver {
 public:
  explicit Solver(SolverOptions options = {});

  [[nodiscard]] Metric metric() const;

  [[nodiscard]] std::optional<int> distance(const Grid& start, const Grid& goal,
                                            const QueryOptions& options = {}) const;
  /// The batch calls take boards of any one size, and one goal or a goal for each start. They give
  /// a result for each row, in order; here -1 for an unreachable goal. Searches use all threads.
  void distances(BoardSpan starts, BoardSpan goals, std::span<int> out,
                 const QueryOptions& options = {}) const;

  [[nodiscard]] std::optional<Moves> path(const Grid& start, const Grid& goal,
                                          const QueryOptions& options = {}) const;
  void paths(BoardSpan starts, BoardSpan goals, const PathVisitor& visit,
             const QueryOptions& options = {}) const;
  void all_paths(const Grid& start, const Grid& goal,
                 const std::function<void(std::span<const Move>)>& visit,
                 const QueryOptions& options = {}) const;
  [[nodiscard]] std::uint64_t count_paths(const Grid& start, const Grid& goal,
                                          const QueryOptions& options = {}) const;
  [[nodiscard]] std::optional<Moves> hint(const Grid& start, const Grid& goal,
                                          const QueryOptions& options = {}) const;
  [[nodiscard]] std::optional<std::vector<Slide>> hint_slides(
      const Grid& start, const Grid& goal, const QueryOptions& options = {}) const;
  void hints(BoardSpan starts, BoardSpan goals, std::span<std::uint8_t> out,
             const QueryOptions& options = {}) const;

  /// A short solution for up to 10,000 cells, and a shortest one up to 12 cells, on 4x4 and
  /// wherever that is cheap to prove. The same boards and options always give the same moves.
  [[nodiscard]] std::optional<Solution> solve(const Grid& start, const Grid& goal,
                                              const SolveOptions& options = {}) const;

  [[nodiscard]] Grade check(const Grid& start, const Grid& goal, std::string_view moves,
                            Notation notation = Notation::blank,
                            const QueryOptions& options = {}) const;
  [[nodiscard]] std::string explain_unreachable(
      const Grid& start, const Grid& goal, OptionFormatter formatter = format_cpp_option) const;

  /// The same, or else why the goal can be reached.
  [[nodiscard]] std::string explain_parity(const Grid& start, const Grid& goal,
                                           OptionFormatter formatter = format_cpp_option) const;

  /// For any size. Up to 12 cells, only a distance range needs the tablebase. Above that, a range
  /// is not sampled uniformly, and each board's distance is proved by searches with `search`.
  void scramble(const Grid& goal, const ScrambleOptions& options, const ScrambleVisitor& visit,
                const QueryOptions& search = {}) const;
  [[nodiscard]] std::vector<Grid> scramble(const Grid& goal, const ScrambleOptions& options) const;

  /// Calls work(i, options) for each i below `count` on all threads, and deliver(i) in order on
  /// this one. `work` must pass those options on. An exception from it is rethrown here in order,
  /// and cancels the later items.
  void for_each(std::size_t count,
                const std::function<void(std::size_t, const QueryOptions&)>& work,
                const std::function<void(std::size_t)>& deliver,
                const QueryOptions& options = {}) const;

  /// Whether a tablebase is available for this size, so that no query needs a search.
  [[nodiscard]] bool has_table(Shape shape) const;
  /// That tablebase, for stats(), for_each_board() and audit(). It lives as long as the Solver.
  /// Throws MissingDatabase, or InputError if the size is too large for one.
  [[nodiscard]] const Database& database(Shape shape) const;
  /// Throws if SolverOptions::db is neither a directory nor a database, even if no query used it.
  void require_named_database() const;

 private:
  class Impl;
  std::shared_ptr<const Impl> impl_;
};

}  // namespace tilebase
