// The query in the positional arguments.
#pragma once

#include <string>
#include <tilebase/reader.hpp>

#include "common/command_line.hpp"

namespace tilebase::tools {

class ArgumentQuery {
 public:
  /// Throws InputError.
  ArgumentQuery(const CommandLine& line, ReadOptions options);

  [[nodiscard]] const Query& query() const { return query_; }
  /// Also for an empty argument.
  [[nodiscard]] bool has_moves() const { return has_moves_; }

 private:
  std::string text_;
  Query query_;
  bool has_moves_ = false;
};

}  // namespace tilebase::tools
