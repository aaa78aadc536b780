#pragma once

#include <memory>
#include <tilebase/metric.hpp>
#include <tilebase/shape.hpp>

#include "platform/files.hpp"

namespace tilebase {

inline constexpr int kMaxBuiltInCells = 9;

/// The database file for such a size. embed.cpp writes this function while the library is built.
std::unique_ptr<Source> open_built_in_database(Shape shape, Metric metric);

}  // namespace tilebase
