#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <tilebase/database.hpp>
#include <tilebase/progress.hpp>
#include <vector>

namespace tilebase {

/// Distances from `least` to `most`, both included. By default, all.
struct TILEBASE_API DistanceRange {
  int least = 0;
  int most = std::numeric_limits<int>::max();

  /// Reads "20" or "10-15".
  [[nodiscard]] static DistanceRange parse(std::string_view text);

  [[nodiscard]] bool is_all() const { return least <= 0 && most == DistanceRange{}.most; }
};

struct Stats {
  std::vector<std::uint64_t> counts;  ///< of the boards at each distance
  double mean = 0;
  std::vector<Board> hardest;  ///< every board at the greatest distance, by Cantor rank
};

[[nodiscard]] TILEBASE_API Stats stats(const Database& db, Board goal);

/// Takes some boards and their distances, which are valid during the call.
using BoardVisitor = std::function<void(std::span<const Board>, std::span<const std::int8_t>)>;
/// Visits every board in the range that can reach `goal`, in the order of the table.
TILEBASE_API void for_each_board(const Database& db, Board goal, const BoardVisitor& visit,
                                 DistanceRange range = {});

struct ScrambleOptions {
  std::uint64_t count = 1;
  DistanceRange range;
  /// A seed gives the same boards on every platform and in every release, and a larger count only
  /// appends boards. Without a seed, every call samples anew.
  std::optional<std::uint64_t> seed;
  Progress progress;
  bool each = false;        ///< `count` boards at each distance of the range, the nearest first
  std::uint64_t skip = 0;   ///< omits the seed's first boards, so that two sets are disjoint
  bool unsolvable = false;  ///< boards that cannot reach the goal, and so have no distance
};

/// Samples distinct boards uniformly from those in the range that can reach `goal`. Throws
/// InputError, which states how many exist, if there are too few.
[[nodiscard]] TILEBASE_API std::vector<Board> scramble(const Database& db, Board goal,
                                                       const ScrambleOptions& options);

}  // namespace tilebase
