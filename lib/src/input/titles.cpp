#include "input/titles.hpp"

#include <charconv>
#include <ranges>
#include <set>

#include "input/column_names.hpp"
#include "notation/move_parser.hpp"
#include "notation/prose.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

constexpr std::string_view kGoalLabels = " goal target ";

/// What a program writes where it has no value.
constexpr std::string_view kMissingValues =
    " na nan inf none null undefined error missing unknown ";

std::vector<std::string_view> split_at_any(std::string_view line, std::string_view delimiters) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0, end = 0; end != std::string_view::npos; begin = end + 1) {
    end = line.find_first_of(delimiters, begin);
    const std::string_view part = trim_separators(line.substr(begin, end - begin));
    if (!part.empty()) parts.push_back(part);
  }
  return parts;
}

bool is_missing_value(std::string_view token) {
  return match_spreadsheet_error(token) > 0 || equals_ignore_case(token, "nan") ||
         equals_ignore_case(token, "n/a") || has_listed_word(token, kMissingValues);
}

/// Has three letters in a row that are not hexadecimal tiles, blanks or expected moves.
bool is_prose_word(std::string_view token, bool expects_moves) {
  const auto is_word = [=](const std::string& letters) {
    return letters.size() >= 3 && letters.find_first_not_of("abcdefx") != std::string::npos &&
           !(expects_moves && is_directions_or_claim(letters));
  };
  return std::ranges::any_of(split_words(token), is_word) && !is_missing_value(token) &&
         !token.contains("１");  // Full-width digits are no letters.
}

/// The board after "Goal:", or nothing.
std::optional<Goal> parse_stated_goal(std::string_view title, const ReadOptions& options) try {
  const std::size_t colon = title.find_first_of(":=");
  if (colon == std::string_view::npos || !has_listed_word(title.substr(0, colon), kGoalLabels)) {
    return std::nullopt;
  }
  return parse_grid(title.substr(colon + 1), options);
} catch (const InputError&) {
  return std::nullopt;
}

/// Sizes such as "2x8" and "2 by 8", or the two numbers of a line that names rows and columns.
std::vector<Shape> find_stated_shapes(std::string_view title) {
  const bool has_sides =
      has_listed_word(title, " rows height ") && has_listed_word(title, " cols columns width ");
  const std::vector<std::string> words =
      has_sides ? split_words(title) : std::vector<std::string>();
  const auto side = std::ranges::find_if(words, [](const std::string& word) {
    return is_listed(word, " rows height cols columns width ");
  });
  const bool has_columns_first = has_sides && !is_listed(*side, " rows height ");
  std::vector<Shape> shapes;
  const char* const end = title.data() + title.size();
  int previous = 0;
  for (const char* gap = title.data(); gap != end;) {
    const char* const digits = std::find_if(gap, end, is_digit);
    const std::string_view link = trim_separators({gap, digits});
    int number = 0;
    gap = std::from_chars(digits, end, number).ptr;
    const bool is_product = equals_ignore_case(link, "x") || link == "×" || link == "by";
    if ((is_product || has_sides) && Shape::exists(previous, number)) {
      const Shape shape(previous, number);
      shapes.push_back(has_columns_first ? shape.transposed() : shape);
    }
    previous = number;
  }
  return shapes;
}

}  // namespace

bool is_name_list(std::string_view line) {
  const std::vector<std::string_view> names = split_at_any(line, ",;\t|");
  return names.size() >= 2 && std::ranges::all_of(names, [](std::string_view name) {
           return is_letter(name[0]) && !is_missing_value(name) &&
                  find_longest_tile_run(name).size() < 3;
         });
}

bool is_title(BoardParser& parser, std::string_view line, const ReadOptions& options) {
  if (parse_stated_goal(line, options)) return true;
  if (line.find_first_of("{}") != std::string_view::npos || get_bracket_depth(line) > 0 ||
      std::ranges::count(line, '"') % 2 == 1) {
    return false;
  }
  const bool expects_moves = options.rest && options.rest != RestKind::value;
  const auto is_prose = [&](std::string_view token) { return is_prose_word(token, expects_moves); };
  const bool has_word = std::ranges::any_of(split_at_any(line, " ,;\t|"), is_prose) ||
                        (is_name_list(line) && !(expects_moves && is_directions_or_claim(line)));
  return has_word && !may_contain_board(parser, line, options.fixed_shape());
}

bool has_top_row(std::string_view title, std::string_view next_line) {
  const std::vector<int> top_row = find_longest_tile_run(title);
  const std::vector<int> next_row = find_longest_tile_run(next_line);
  std::set<int> tiles(top_row.begin(), top_row.end());
  tiles.insert(next_row.begin(), next_row.end());
  return top_row.size() >= 2 && top_row.size() == next_row.size() &&
         tiles.size() == 2 * top_row.size();
}

void TitleClaims::add(std::string_view title, std::uint64_t line, const ReadOptions& options) {
  const std::size_t colon = title.find_first_of(":=");
  if (has_listed_word(title, " snail spiral ")) {
    goals_.push_back({line, Goal::Name::snail});
  } else if (has_listed_word(title, kGoalLabels) && has_listed_word(title, " first last ")) {
    goals_.push_back(
        {line, has_listed_word(title, " first ") ? Goal::Name::first : Goal::Name::last});
  } else if (colon != std::string_view::npos &&
             has_listed_word(title.substr(0, colon), kGoalLabels)) {
    goals_.push_back({line, parse_stated_goal(title, options)});
  }
  for (const Shape shape : find_stated_shapes(title)) {
    shapes_.push_back(shape);
    shape_line_ = line;
  }
  std::vector<std::string_view> names = split_at_any(title, ",;\t|");
  if (names.size() == 1) names = split_at_any(title, " ");
  if (names.size() == 2 && has_goal_word(names[0]) && !has_goal_word(names[1])) {
    goal_first_line_ = line;
  }
}

void TitleClaims::require_consistent(Shape shape, bool has_own_goal,
                                     const ReadOptions& options) const {
  if (!shapes_.empty() && !std::ranges::contains(shapes_, shape)) {
    const std::string stated = shapes_.back().to_string();
    throw InputError(
        format_text("this title states the size {}, but a board is {}", stated, shape.to_string()),
        "give " + OptionRef{OptionRef::Name::size, stated} + ", or put # before the title",
        {.line = shape_line_});
  }
  if (has_own_goal) {
    if (goal_first_line_ == 0 || !options.columns.empty()) return;
    throw InputError("the header puts the goal before the start",
                     "name the columns with " + OptionRef{OptionRef::Name::columns},
                     {.line = goal_first_line_});
  }
  for (const auto& [line, goal] : goals_) {
    if (goal ? goal->shape().value_or(shape) == shape &&
                   goal->grid(shape) == options.goal.value_or(Goal{}).grid(shape)
             : options.goal.has_value()) {
      continue;
    }
    throw InputError(
        "this title states another goal than the one in effect",
        "give that goal with " + OptionRef{OptionRef::Name::goal} + ", or put # before the title",
        {.line = line});
  }
}

}  // namespace tilebase
