// Finds the database file for a size.
#pragma once

#include <filesystem>
#include <optional>
#include <tilebase/error.hpp>
#include <tilebase/shape.hpp>

#include "storage/reader.hpp"

namespace tilebase {

/// The first match on the search path.
std::optional<std::filesystem::path> find_file(Shape shape, Metric metric);
/// The error if there is no match.
MissingDatabase make_missing_file_error(Shape shape, Metric metric);

/// The given file, or the one in the given directory. Throws MissingDatabase where it is absent.
std::filesystem::path resolve_named_file(const std::filesystem::path& file_or_directory,
                                         Shape shape, Metric metric);

/// Throws DamagedDatabase if `file` is for another size or metric.
void require_contents(const BlockReader& file, Shape shape, Metric metric);

}  // namespace tilebase
