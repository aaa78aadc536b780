#include "input/column_names.hpp"

#include <tilebase/reader.hpp>

#include "notation/characters.hpp"

namespace tilebase {
namespace {

constexpr std::array<std::pair<ColumnRole, std::string_view>, 12> kRoleWords{{
    {ColumnRole::annotation, " number no difficulty level note length reached the "},
    {ColumnRole::identifier, " id name student model index unnamed "},
    {ColumnRole::size, " size "},
    {ColumnRole::rows, " rows height "},
    {ColumnRole::cols, " cols columns width "},
    {ColumnRole::puzzle, " puzzle input "},
    {ColumnRole::board, " board state position grid tile configuration config layout "},
    {ColumnRole::start, " start starting initial init scramble scrambled from source "},
    {ColumnRole::goal, " goal target final end solved to destination "},
    {ColumnRole::moves, " move solution path answer "},
    {ColumnRole::distance, " distance depth "},
    {ColumnRole::value, " value h heuristic estimate "},
}};

ColumnRole get_word_role(std::string_view word) {
  const std::string_view singular = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
  for (const auto& [role, words] : kRoleWords) {
    if (is_listed(word, words) || is_listed(singular, words)) return role;
  }
  return ColumnRole::unknown;
}

}  // namespace

ColumnRole get_column_role(std::string_view name) {
  using enum ColumnRole;
  std::vector<ColumnRole> roles;
  for (const std::string& word : split_words(name)) roles.push_back(get_word_role(word));
  if (roles.empty()) return std::ranges::any_of(name, is_digit) ? unknown : identifier;
  const auto [min_role, max_role] = std::ranges::minmax(roles);
  if (max_role == identifier) return min_role;  // pandas writes "Unnamed: 0".
  if (name.find_first_of("0123456789.") != std::string_view::npos) return unknown;
  // "board size" is a size, and "puzzle id" an identifier, but "student answer" is neither.
  if (min_role <= cols) return max_role <= board ? min_role : std::min(min_role, annotation);
  return max_role > start && std::ranges::contains(roles, start) ? annotation : max_role;
}

bool has_goal_word(std::string_view name) {
  const std::vector<std::string> words = split_words(name);
  // Inside a name, "to" is a preposition.
  return std::ranges::any_of(words, [&](const std::string& word) {
    return get_word_role(word) == ColumnRole::goal && (word != "to" || word == words.front());
  });
}

bool is_output_key(std::string_view name) {
  return is_listed(name,
                   " start goal distance moves count verdict length excess first_wasted"
                   " first_illegal other_convention reached remaining lower_bound optimal solvable"
                   " reason picture expanded generated line error stm_length mtm_length"
                   " nodes seconds ");
}

}  // namespace tilebase
