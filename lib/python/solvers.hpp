// The Solvers that calls share. All of this needs the GIL.
#pragma once

#include "arguments.hpp"

namespace tilebase::python {

/// The Solver for the file or directory `db`, or for the search path if `db` is None.
Solver get_solver(nb::handle db, std::string_view metric);
/// So that a damaged file can be replaced.
void clear_solvers();

/// A goal and its tablebase.
struct GoalAndTable {
  Database database;
  Board goal;
};

GoalAndTable to_table(nb::handle goal, nb::handle size, nb::handle db, std::string_view metric);

}  // namespace tilebase::python
