#include "lookup/arguments.hpp"

#include <algorithm>
#include <tilebase/error.hpp>

#include "lookup/options.hpp"

namespace tilebase::tools {
namespace {

bool is_empty(std::string_view text) { return without_separators(text).empty(); }

}  // namespace

ArgumentQuery::ArgumentQuery(const CommandLine& line, ReadOptions options) {
  if ((line.has(kFile) && !options.rest) || line.has(kColumns) || line.has(kKeep)) {
    throw InputError("both board arguments and a file are given; expected one of them, not both");
  }
  for (const std::string& word : line.words()) text_ += (text_.empty() ? "" : " ") + word;
  const std::string_view last = line.words().size() > 1 ? line.words().back() : std::string_view();
  const bool has_empty_moves = line.words().size() > 1 && is_empty(last);
  if (options.rest == RestKind::moves && (has_empty_moves || line.has(kFile))) {
    options.rest = RestKind::optional_moves;  // A second board is then no answer.
  }
  query_ = parse_query(text_, options);

  // An answer that begins with a board would otherwise choose its own goal.
  const std::string_view before_moves =
      last.substr(0, last.size() - std::min(last.size(), query_.rest.size()));
  if (!is_empty(query_.rest) && !is_empty(before_moves)) {
    throw InputError(
        "the last argument holds both a board and moves",
        "give the goal as a separate argument, or --moves boards for a solution that is boards");
  }
  has_moves_ = has_empty_moves || !is_empty(query_.rest);
  if (has_moves_ && line.has(kFile)) {
    throw InputError("both move arguments and a file are given; expected one of them, not both");
  }
}

}  // namespace tilebase::tools
