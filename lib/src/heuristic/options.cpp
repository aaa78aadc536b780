// Parses and formats the options of a built-in heuristic.
#include <tilebase/error.hpp>
#include <tilebase/heuristic.hpp>

#include <tilebase/wording.hpp>
#include "heuristic/factory.hpp"
#include "notation/names.hpp"

namespace tilebase {

Heuristic::Kind Heuristic::parse_kind(std::string_view name) {
  if (equals_ignore_case(name, "hamming")) return Kind::misplaced;
  return parse_name<Kind>(name, kHeuristicNames, "heuristic");
}

std::string Heuristic::to_string() const {
  return std::string(kHeuristicNames.at(static_cast<std::size_t>(kind))) +
         (count_blank ? " with the blank" : "") +
         (weight == Weight{} ? "" : ", times " + weight.to_string());
}

std::string Weight::to_string() const {
  std::string decimals = std::to_string(kOne + billionths_ % kOne).substr(1);
  decimals.erase(decimals.find_last_not_of('0') + 1);
  return std::to_string(billionths_ / kOne) + (decimals.empty() ? "" : '.' + decimals);
}

Weight Weight::parse(std::string_view decimal) {
  constexpr std::int64_t kMax = 100 * kOne;
  Weight weight;
  weight.billionths_ = 0;
  std::int64_t digit_value = kOne;
  bool fraction = false;
  bool valid = decimal.find_first_of("0123456789") != std::string_view::npos;
  for (const char letter : decimal) {
    if (letter == '.' && !fraction) {
      fraction = true;
      continue;
    }
    if (fraction) digit_value /= 10;
    const int digit = letter - '0';
    valid = valid && digit >= 0 && digit <= 9 && (digit_value > 0 || digit == 0);
    if (valid) weight.billionths_ = weight.billionths_ * (fraction ? 1 : 10) + digit * digit_value;
    valid = valid && weight.billionths_ <= kMax;
  }
  if (valid) return weight;
  throw InputError(quote(decimal) +
                   " is not a weight; expected a decimal from 0 to 100 with up to 9 decimal "
                   "places, such as 1.2");
}

}  // namespace tilebase
