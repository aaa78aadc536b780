// Compares the search with the tablebases.
#pragma once

#include "solver/exact_search.hpp"
#include "support/checks.hpp"
#include "support/oracle.hpp"
#include "support/tables.hpp"

namespace tilebase::test {

/// The rounds start without PDBs, then on the 5-tile tier, and then on the 6-tile tier.
inline void check_search_against_table(Shape shape, int rounds,
                                       Metric metric = Metric::single_tile) {
  const Database& db = database(shape, metric);
  const PdbCache pdbs(shape, [] { return nullptr; }, 1, metric);
  oracle::Random random;
  for (int round = 0; round < rounds; ++round) {
    const Grid goal = random.board_with_blank(shape, round % shape.cells());
    const Board start = random.solvable(goal.board());
    const int tier = 3 * round / rounds - 1;
    if (tier >= 0 && shape.cells() > 6 && metric == Metric::multi_tile) {
      static_cast<void>(
          pdbs.get_line_class_lookups(goal.board(), static_cast<PdbTier>(tier), [] {}));
    } else if (tier >= 0 && shape.cells() > 6) {
      static_cast<void>(pdbs.get_lookups(goal.board(), static_cast<PdbTier>(tier), [] {}));
    }
    const QueryOptions options{.order = MoveOrder::parse(round % 2 == 0 ? "DLRU" : "RULD")};
    const ExactSearch search({&pdbs, metric}, goal, options);
    INFO(start.to_string(), " to ", goal.to_string());
    REQUIRE(search.find_distance(start).value() == db.distance(start, goal.board()));
    REQUIRE(search.find_path(start).value() == path(db, start, goal.board(), options.order));
    if (round % 5 != 0) continue;
    REQUIRE(search.find_first_moves(start).value() ==
            hint_slides(db, start, goal.board(), options.order));
    std::vector<Moves> all;
    const auto add = [&](std::span<const Move> moves) {
      all.emplace_back(moves.begin(), moves.end());
    };
    all_paths(db, start, goal.board(), add, options.order);
    REQUIRE(search.find_all_paths(start).value() == all);
    REQUIRE(search.count_paths(start).value() == all.size());
  }
}

}  // namespace tilebase::test
