#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/database.hpp>
#include <tilebase/moves.hpp>
#include <tilebase/wording.hpp>
#include <vector>

namespace tilebase {

/// The shortest solution that comes first in `order`; nothing where there is none.
[[nodiscard]] TILEBASE_API std::optional<Moves> path(const Database& db, Board start, Board goal,
                                                     MoveOrder order = {});

/// Receives the index of a query and its solution, which is valid during the call.
using PathVisitor = std::function<void(std::size_t, std::optional<std::span<const Move>>)>;
/// path() for many pairs of one size, in order, and several times as fast for each.
TILEBASE_API void paths(const Database& db, std::span<const Board> starts,
                        std::span<const Board> goals, const PathVisitor& visit,
                        MoveOrder order = {});

/// Visits every shortest solution, in `order`.
TILEBASE_API void all_paths(const Database& db, Board start, Board goal,
                            const std::function<void(std::span<const Move>)>& visit,
                            MoveOrder order = {});

/// Counts the shortest solutions without listing them; 0 where the goal is unreachable.
[[nodiscard]] TILEBASE_API std::uint64_t count_paths(const Database& db, Board start, Board goal);

/// Every move that starts a shortest solution, in `order`; nothing where there is none.
[[nodiscard]] TILEBASE_API std::optional<Moves> hint(const Database& db, Board start, Board goal,
                                                     MoveOrder order = {});

/// The same with the length of each move. In the multi-tile metric, hint() gives only the
/// directions.
[[nodiscard]] TILEBASE_API std::optional<std::vector<Slide>> hint_slides(const Database& db,
                                                                         Board start, Board goal,
                                                                         MoveOrder order = {});

/// hint() for many pairs of one size. A result has the bit 1 << move for each optimal move, so it
/// is 0 at the goal and for an unreachable goal. The spans must have equal lengths.
TILEBASE_API void hints(const Database& db, std::span<const Board> starts,
                        std::span<const Board> goals, std::span<std::uint8_t> out);

/// Says why parity keeps `start` from `goal`, and which named goal it reaches or else which two
/// tiles to swap. Empty where the goal can be reached.
[[nodiscard]] TILEBASE_API std::string explain_unreachable(
    const Database& db, Board start, Board goal, OptionFormatter formatter = format_cpp_option);

enum class Verdict : std::uint8_t {
  optimal,   ///< a shortest solution, or a true claim that there is none
  longer,    ///< a suboptimal solution
  unsolved,  ///< legal moves that end elsewhere, or a false claim that there is no solution
  illegal,   ///< an illegal move
  solved,    ///< a solution that the search could prove neither optimal nor longer
};

[[nodiscard]] TILEBASE_API std::string_view to_string(Verdict verdict);

/// Moves are counted from 1.
struct TILEBASE_API Grade {
  Verdict verdict = Verdict::optimal;
  std::optional<int> distance;
  std::optional<std::size_t> length;         ///< nothing for a claim that there is no solution
  std::optional<std::size_t> excess;         ///< for moves that reach the goal, if proved
  std::optional<std::size_t> first_wasted;   ///< the first move that leads away from the goal
  std::optional<std::size_t> first_illegal;  ///< later moves are ignored
  bool other_convention = false;  ///< the moves solve it with blank and tile directions exchanged
  bool proved = true;             ///< false where the node limit left `distance` unknown
  int lower_bound = 0;            ///< on the distance, in that case
  std::optional<int> upper_bound;
  std::string reason;            ///< why the first illegal move is illegal
  Grid reached;                  ///< after the last legal move
  std::optional<int> remaining;  ///< the distance of that board
  bool remaining_proved = true;

  /// The rest of a sentence that begins with the verdict.
  [[nodiscard]] std::string detail(OptionFormatter formatter = format_cpp_option) const;
};

/// Grades letters in any case, words such as Up, arrows, tile numbers, or an unsolvability claim
/// such as "-1". `notation` says what directions mean, or that the moves are boards. Throws
/// InputError for any other text.
[[nodiscard]] TILEBASE_API Grade check(const Database& db, Board start, Board goal,
                                       std::string_view moves, Notation notation = Notation::blank);

}  // namespace tilebase
