// Which fields of a record hold what: as the options say, or as the names in the header show.
// A field's content never decides that.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <tilebase/reader.hpp>
#include <vector>

namespace tilebase {

/// One field, or consecutive fields that hold one value together.
struct Column {
  std::size_t first = 0;
  std::size_t last = first;
  std::string name;
  std::vector<std::size_t> order;  ///< of the fields, if their names are numbered

  [[nodiscard]] bool contains(std::size_t field) const { return first <= field && field <= last; }
};

struct ColumnMap {
  Column start;
  std::optional<Column> goal;
  std::optional<Column> rest;
  std::vector<Column> size;  ///< the rows and the columns if both exist, then any "size"
  std::vector<Column> kept;
  std::vector<Column> unused;    ///< a board in one of these may have been meant as the goal
  std::size_t header_width = 0;  ///< in fields; 0 without a header
  std::size_t min_width = 0;     ///< the fields that a record needs
  bool is_plain = false;         ///< the header has only what plain text has, in that order
};

/// Throws InputError if ReadOptions::columns does not suit the other options.
void require_valid_columns(const ReadOptions& options);

/// Whether the options name a column, so that there must be a header.
bool requires_header(const ReadOptions& options);

/// The column for a name, a range such as "2-10", or a path into nested objects such as
/// "info.grid". Throws InputError if two have that name.
std::optional<Column> find_column(const std::string& name, std::span<const Field> header);

/// `header` has the names in Field::name. Returns nothing if it lacks the start, or a column that
/// the options name. Throws InputError if it is ambiguous.
std::optional<ColumnMap> map_columns(std::span<const Field> header, const ReadOptions& options);

/// The first names of `header`, for a message.
std::string list_names(std::span<const Field> header);

}  // namespace tilebase
