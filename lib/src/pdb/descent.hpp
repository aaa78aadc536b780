// A PDB stores one bit of each value, so a whole value is the length of a descent to the goal.
#pragma once

#include <optional>
#include <span>

#include "pdb/pattern_database.hpp"

namespace tilebase {

struct PdbQuery {
  const PatternDatabase* database = nullptr;
  PatternState state;
  int blank = 0;
  /// Set by decode_values(), unless the state cannot reach the goal or the PDB is corrupt.
  std::optional<int> value;
};

/// The descents are interleaved, so that their cache misses overlap. All PDBs must be of one shape.
void decode_values(std::span<PdbQuery> queries);

inline std::optional<int> decode_value(const PatternDatabase& database, PatternState state,
                                       int blank) {
  PdbQuery query{&database, state, blank};
  decode_values({&query, 1});
  return query.value;
}

}  // namespace tilebase
