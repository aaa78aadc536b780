// Converts library values to Python values. Requires the GIL.
#pragma once

#include <nanobind/nanobind.h>

#include <tilebase/tilebase.hpp>

namespace tilebase::python {

namespace nb = nanobind;

/// A tuple of rows, each a tuple.
nb::tuple from_board(const Grid& board);
nb::list from_boards(std::span<const Grid> boards);

/// Text, or for Notation::boards a list of boards.
nb::object from_moves(const Grid& start, std::span<const Move> moves, Notation notation,
                      Metric metric = Metric::single_tile);
/// The same for each slide.
nb::list from_slides(const Grid& start, std::span<const Slide> slides, Notation notation,
                     Metric metric);

/// The OptionFormatter for Python.
std::string format_python_option(const OptionRef& option);

/// A class of tilebase._types.
nb::object get_python_type(const char* name);

}  // namespace tilebase::python
