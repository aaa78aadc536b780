#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tilebase/database.hpp>
#include <tilebase/progress.hpp>

namespace tilebase {

/// An exact decimal from 0 to 100, with up to 9 places. By default, 1.
class TILEBASE_API Weight {
 public:
  Weight() = default;
  [[nodiscard]] static Weight parse(std::string_view decimal);

  /// The product, rounded down and clamped to the range of int.
  [[nodiscard]] int times(int estimate) const {
    const std::int64_t product =
        billionths_ / kOne * estimate + billionths_ % kOne * estimate / kOne;
    return product < INT32_MAX ? static_cast<int>(product) : INT32_MAX;
  }
  [[nodiscard]] bool above_one() const { return billionths_ > kOne; }
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(Weight, Weight) = default;

 private:
  static constexpr std::int64_t kOne = 1'000'000'000;
  std::int64_t billionths_ = kOne;
};

/// A built-in heuristic. The default is admissible; a weight above 1 or counting the blank is not.
struct TILEBASE_API Heuristic {
  enum class Kind : std::uint8_t {
    manhattan,
    misplaced,
    linear_conflict,  ///< Manhattan distance, plus 2 for each tile that must leave its goal line
    patterns,         ///< additive PDBs of up to 6 tiles on 16 cells, 4 on 36, 3 on 64, and else 1
  };

  Kind kind = Kind::manhattan;
  Weight weight;
  bool count_blank = false;

  /// Reads "manhattan", "misplaced" or "hamming", "linear-conflict" or "patterns".
  [[nodiscard]] static Kind parse_kind(std::string_view name);
  /// Whether it is known to be admissible, so that A* with it is optimal.
  [[nodiscard]] bool admissible() const { return !count_blank && !weight.above_one(); }
  /// Such as "manhattan with the blank, times 1.2".
  [[nodiscard]] std::string to_string() const;

  friend bool operator==(const Heuristic&, const Heuristic&) = default;
};

/// The heuristic options that a user has given, with nothing for those omitted.
struct HeuristicChoice {
  std::optional<Heuristic::Kind> kind;
  std::optional<Weight> weight;
  bool count_blank = false;

  [[nodiscard]] bool empty() const { return !kind && !weight && !count_blank; }
  /// With the defaults filled in.
  [[nodiscard]] Heuristic heuristic() const {
    return {kind.value_or(Heuristic{}.kind), weight.value_or(Weight{}), count_blank};
  }
};

struct Estimate {
  Board board;
  double value = 0;
  int distance = 0;
};

/// A move that lowers the value by more than 1.
struct Inconsistency {
  Board from;
  Board to;
  double from_value = 0;
  double to_value = 0;
};

/// Values within a billionth of each other count as equal, since decimals are not exact in binary.
struct AuditReport {
  std::uint64_t states = 0;
  std::uint64_t left_out = 0;       ///< states that were given no value
  std::uint64_t overestimates = 0;  ///< states whose value is above their distance
  std::uint64_t inconsistent = 0;   ///< moves that lower the value by more than 1
  std::uint64_t exact = 0;
  double mean = 0;
  std::optional<Estimate> worst;          ///< the overestimate with the greatest excess
  std::optional<Estimate> nearest;        ///< the overestimate nearest to the goal
  std::optional<Inconsistency> steepest;  ///< the one that lowers it most
};

/// Tests a heuristic for admissibility and consistency on every board that can reach `goal`.
[[nodiscard]] TILEBASE_API AuditReport audit(const Database& db, Board goal,
                                             const Heuristic& heuristic,
                                             const Progress& progress = {});
/// The same for a function of your own, which is called once for each board.
[[nodiscard]] TILEBASE_API AuditReport audit(const Database& db, Board goal,
                                             const std::function<double(Board)>& heuristic);

/// The same for values that come one at a time, in any order, for any part of the states.
class TILEBASE_API Audit {
 public:
  Audit(const Database& db, Board goal);
  Audit(const Audit&) = delete;
  Audit& operator=(const Audit&) = delete;
  ~Audit();

  /// Throws InputError for a repeated or unreachable board, or a value that is not finite.
  void add(Board board, double value);
  [[nodiscard]] AuditReport report() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace tilebase
