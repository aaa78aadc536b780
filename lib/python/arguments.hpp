// Converts Python values to library types. Requires the GIL.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <filesystem>
#include <optional>
#include <string>
#include <tilebase/tilebase.hpp>
#include <variant>

#include "array_like.hpp"
#include "threads.hpp"

namespace tilebase::python {

/// A keyword whose default is None.
inline auto optional_arg(const char* name) { return nb::arg(name) = nb::none(); }

inline auto metric_arg() { return nb::arg("metric") = "stm"; }

/// A number, "unlimited", or None for the default.
using NodeLimit = std::optional<std::variant<std::uint64_t, std::string_view>>;

QueryOptions make_query_options(unsigned threads, const NodeLimit& limit, MoveOrder order = {});

std::string to_text(nb::handle value);
std::filesystem::path to_path(nb::handle path);
std::optional<Shape> to_shape(nb::handle size);
DistanceRange to_range(nb::handle distance);
/// As the text that check() reads.
std::string to_moves(nb::handle moves, Shape shape, Notation notation);

/// A flat list has the size `shape`, or else is a square.
Grid to_board(nb::handle board, std::optional<Shape> shape);
/// A board, a name, or None for the default.
Grid to_goal(nb::handle goal, std::optional<Shape> shape);

/// Either board may show the size of both.
Query to_query(nb::handle start, nb::handle goal, nb::handle size);

}  // namespace tilebase::python
