#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <tilebase/heuristic.hpp>
#include <tilebase/moves.hpp>
#include <tilebase/solver.hpp>
#include <vector>

namespace tilebase {

enum class Algorithm : std::uint8_t { bfs, bidirectional, astar, idastar };

/// Whether it takes a heuristic.
[[nodiscard]] constexpr bool is_informed(Algorithm algorithm) {
  return algorithm >= Algorithm::astar;
}

/// Reads "bfs", "bidirectional", "astar" or "idastar".
[[nodiscard]] TILEBASE_API Algorithm parse_algorithm(std::string_view name);

struct TILEBASE_API SearchOptions {
  Algorithm algorithm = Algorithm::astar;
  Heuristic heuristic;  ///< any but the default is an InputError, except for A* and IDA*
  /// A search that generates more nodes throws LimitError. The default needs under 2 GB.
  std::uint64_t node_limit = 50'000'000;
  Progress progress;  ///< receives the fraction of the node limit that is used

  /// Throws InputError where a heuristic is chosen for an algorithm that takes none.
  [[nodiscard]] static SearchOptions choose(Algorithm algorithm, const HeuristicChoice& choice);
};

struct SearchResult {
  std::optional<Moves> moves;   ///< nothing where parity rules the goal out
  std::uint64_t expanded = 0;   ///< the number of states whose successors were generated
  std::uint64_t generated = 0;  ///< those successors, without the move that undoes the last
};

/// Solves boards of any size with no database. It keeps its memory from one search to the
/// next, so use one for many searches, and one for each thread.
class TILEBASE_API Searcher {
 public:
  Searcher();
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;
  ~Searcher();

  [[nodiscard]] SearchResult search(const Grid& start, const Grid& goal,
                                    const SearchOptions& options = {});

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

/// Runs every algorithm and heuristic on the same queries.
class TILEBASE_API Comparison {
 public:
  /// One algorithm and heuristic at one distance.
  struct Row {
    std::optional<int> distance;  ///< nothing for unreachable goals
    std::string_view algorithm;
    std::string_view heuristic;  ///< empty except for A* and IDA*
    std::uint64_t queries = 0;   ///< that it finished; the means are over these
    double mean_expanded = 0;
    double mean_generated = 0;
    double mean_seconds = 0;
    std::uint64_t wrong = 0;    ///< answers that differ from the distance
    std::uint64_t stopped = 0;  ///< queries that reached the node limit
  };

  /// The weight, the blank, the node limit and the progress of `options` apply to every search.
  explicit Comparison(SearchOptions options = {});

  /// `db` or `solver` gives the true distance.
  void add(const Database& db, Board start, Board goal);
  void add(const Solver& solver, const Grid& start, const Grid& goal);
  /// By distance, and then by algorithm.
  [[nodiscard]] std::vector<Row> rows() const;

 private:
  void add(std::optional<int> distance, const Grid& start, const Grid& goal);

  SearchOptions options_;
  Searcher searcher_;
  std::map<std::optional<int>, std::vector<Row>> rows_;
};

}  // namespace tilebase
