// Lines of prose above the first board.
#pragma once

#include <tilebase/reader.hpp>
#include <vector>

#include "notation/board_parser.hpp"

namespace tilebase {

/// Whether `line` may be skipped: it has a word, and nothing that a damaged row would have.
bool is_title(BoardParser& parser, std::string_view line, const ReadOptions& options);

/// Whether a title has the top row of the grid on `next_line`, and so is a row with a label.
bool has_top_row(std::string_view title, std::string_view next_line);

/// Whether `line` is two or more delimited names, as in "a,b,c".
bool is_name_list(std::string_view line);

/// What the titles state about the goal and the size. Skipping them must not change an answer.
class TitleClaims {
 public:
  void add(std::string_view title, std::uint64_t line, const ReadOptions& options);

  /// Throws InputError if a title contradicts a query of `shape`.
  void require_consistent(Shape shape, bool has_own_goal, const ReadOptions& options) const;

 private:
  struct GoalClaim {
    std::uint64_t line;
    std::optional<Goal> goal;  // Nothing if it cannot be parsed.
  };

  std::vector<GoalClaim> goals_;
  std::vector<Shape> shapes_;
  std::uint64_t shape_line_ = 0;
  std::uint64_t goal_first_line_ = 0;  // Of unknown column names that put the goal first.
};

}  // namespace tilebase
