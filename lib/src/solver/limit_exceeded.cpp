#include "solver/limit_exceeded.hpp"

#include "util/format.hpp"

namespace tilebase {
namespace {

/// Keeps two significant digits.
std::optional<std::uint64_t> round_estimate(double node_count) {
  if (node_count <= 0) return std::nullopt;
  if (node_count >= 1e19) return UINT64_MAX;
  auto digits = static_cast<std::uint64_t>(node_count);
  std::uint64_t scale = 1;
  for (; digits >= 100; digits /= 10) scale *= 10;
  return digits * scale;
}

std::string describe_estimate(std::optional<std::uint64_t> node_count) {
  if (!node_count) return "";
  if (node_count == UINT64_MAX) return ", and a proof needs over 10^19 nodes";
  return ", and a proof needs about " + format_count(*node_count, "node");
}

}  // namespace

void throw_limit_error(const LimitExceeded& exceeded) {
  using enum LimitExceeded::Cause;
  const OptionRef limit_option{OptionRef::Name::node_limit};
  const std::string lower = format_number(exceeded.lower_bound);
  const std::optional<std::uint64_t> estimate = round_estimate(exceeded.estimated_nodes);
  const std::string bounds =
      format_text("the distance is from {} to {}{}", lower,
                  format_number(exceeded.upper_bound.value_or(0)), describe_estimate(estimate));
  const std::string limit =
      "the search exceeded its limit of " + format_count(exceeded.limit, "node");
  std::string cause = limit + ": " + bounds;
  MessageTemplate remedy = "increase " + limit_option + ", or use " +
                           OptionRef{OptionRef::Name::solve} + " for a short solution";
  if (exceeded.cause == cell_count) {
    cause = format_text("searches support up to {}: the distance is at least {}",
                        format_count(exceeded.limit, "cell"), lower);
    remedy = {};
  } else if (exceeded.cause == intractable) {
    cause = "this board is too far from its goal for an exact search: " + bounds;
    remedy = "use " + OptionRef{OptionRef::Name::solve} + " for a short solution, or set " +
             limit_option + " to force a search";
  } else if (exceeded.cause == first_moves) {
    cause = format_text("the distance is {}, but {} before it had tested every first move", lower,
                        limit);
  }
  throw LimitError(cause, remedy, exceeded.lower_bound, exceeded.upper_bound, estimate);
}

}  // namespace tilebase
