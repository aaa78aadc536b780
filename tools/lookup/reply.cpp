#include "lookup/reply.hpp"

#include <algorithm>
#include <format>
#include <string>
#include <tilebase/wording.hpp>

namespace tilebase::tools {

namespace {

/// Whether a spreadsheet would run `text` as a formula, or take its quote for that of a CSV field.
bool needs_escape(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ')));
  if (text.empty() || !std::string_view("=+-@\"").contains(text[0])) return false;
  const bool is_signed_number = (text[0] == '-' || text[0] == '+') && text.size() > 1 &&
                                text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  return !is_signed_number;
}

}  // namespace

std::string format_seconds(double seconds) { return std::format("{:.6f}", seconds); }

Output& begin_line(Output& out, std::span<const Field> kept) {
  // A tab or a line break within a field would shift the answers.
  for (const Field& field : kept) {
    out << (needs_escape(field.text) ? "'" : "") << printable(field.text) << '\t';
  }
  return out;
}

JsonObject begin_object(const Context& context, std::span<const Field> kept) {
  JsonObject json(context.out);
  for (const Field& field : kept) {
    const bool is_statistic = field.name == "nodes" || field.name == "seconds";
    const bool collides = is_statistic ? context.line.has(kStats) : is_output_key(field.name);
    json.user_key(std::string(collides ? "input." : "").append(field.name));
    json.write_text(field.text, field.literal);
  }
  return json;
}

JsonObject begin_object(const Context& context, const Query& query) {
  JsonObject json = begin_object(context, query.kept);
  json.add("start", query.start).add("goal", query.goal);
  if (const auto& statistics = context.statistics) {
    json.add("nodes", statistics->node_count).key("seconds") << format_seconds(statistics->seconds);
  }
  return json;
}

JsonObject begin_object(const Context& context, const Query& query, std::optional<int> distance) {
  JsonObject json = begin_object(context, query);
  json.add("distance", distance);
  return json;
}

}  // namespace tilebase::tools
