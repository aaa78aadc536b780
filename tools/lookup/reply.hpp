// The answer to one query, as a line of text or of JSON.
#pragma once

#include <optional>
#include <tilebase/reader.hpp>

#include "lookup/context.hpp"
#include "lookup/json.hpp"

namespace tilebase::tools {

std::string format_seconds(double seconds);

/// Begins a line of text with the kept columns.
Output& begin_line(Output& out, std::span<const Field> kept);

/// Begins an object with the kept columns. A name that collides with an output key gets the prefix
/// "input.".
JsonObject begin_object(const Context& context, std::span<const Field> kept);

/// The same, and then the boards and any statistics.
JsonObject begin_object(const Context& context, const Query& query);
/// The same, and then a distance that is proved.
JsonObject begin_object(const Context& context, const Query& query, std::optional<int> distance);

}  // namespace tilebase::tools
