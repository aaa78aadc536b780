#include "input/column_map.hpp"

#include <charconv>
#include <ranges>
#include <tilebase/error.hpp>
#include <utility>

#include "input/column_names.hpp"
#include "notation/characters.hpp"
#include "util/format.hpp"

namespace tilebase {
namespace {

InputError make_ambiguity_error(const std::string& cause) {
  return InputError(cause, "name the columns to read with " + OptionRef{OptionRef::Name::columns});
}

std::optional<Column> parse_range(const std::string& text) {
  const char* const end = text.data() + text.size();
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  const char* const hyphen = std::from_chars(text.data(), end, first).ptr;
  if (hyphen == text.data() || hyphen == end || *hyphen != '-') return std::nullopt;
  if (std::from_chars(hyphen + 1, end, last).ptr != end) return std::nullopt;
  if (first == 0 || last < first || last > kMaxQueryText) {
    throw InputError(quote(text) + " is not a field range; expected indexes from 1, such as 2-10");
  }
  return Column{first - 1, last - 1, text};
}

bool names_rest(const ReadOptions& options) {
  return options.rest && (options.rest != RestKind::optional_moves || options.columns.size() > 1);
}

/// The numbers of the names such as cell_1, cell_2, ... that `header` starts with.
std::vector<std::size_t> read_numbered_names(std::span<const Field> header,
                                             std::string_view& prefix) {
  const std::string_view first = trim_separators(header.front().name);
  prefix = first.substr(0, first.find_last_not_of("0123456789") + 1);
  std::vector<std::size_t> numbers;
  for (const Field& field : header) {
    const std::string_view name = trim_separators(field.name);
    const char* const end = name.data() + name.size();
    std::size_t number = 0;
    if (prefix.empty() || field.depth > 0 || name.size() <= prefix.size() ||
        !equals_ignore_case(name.substr(0, prefix.size()), prefix) ||
        std::from_chars(name.data() + prefix.size(), end, number).ptr != end) {
      break;
    }
    numbers.push_back(number);
  }
  return numbers;
}

class ColumnMapper {
 public:
  ColumnMapper(std::span<const Field> header, const ReadOptions& options)
      : header_(header), options_(options) {}

  std::optional<ColumnMap> map() {
    for (const std::string& name : options_.keep) {
      const std::optional<Column> column = find_column(name, header_);
      if (!column) return std::nullopt;
      map_.kept.push_back(*column);
    }
    list_candidates();
    if (!(options_.columns.empty() ? map_by_roles() : map_by_options())) return std::nullopt;
    map_size();
    if (options_.columns.empty()) check_unused();
    map_.header_width = header_.size();
    for (const Column& column : map_.kept) require_field(column.last);
    for (const Column& column : map_.size) require_field(column.last);
    for (const auto& column : {std::optional(map_.start), map_.goal, map_.rest}) {
      if (column) require_field(column->last);
    }
    return map_;
  }

 private:
  struct Candidate {
    Column column;
    ColumnRole role = ColumnRole::unknown;
    bool is_kept = false;
    bool is_used = false;

    [[nodiscard]] bool is_run() const { return column.last > column.first; }
  };

  void require_field(std::size_t index) { map_.min_width = std::max(map_.min_width, index + 1); }

  void list_candidates() {
    // A shorter run is more likely the header of a grid's columns, or no board at all.
    const std::size_t min_run = options_.fixed_shape() == Shape{2, 2} ? 4 : 6;
    for (std::size_t index = 0; index < header_.size();) {
      std::string_view name;
      const std::vector<std::size_t> numbers = read_numbered_names(header_.subspan(index), name);
      const bool is_run = numbers.size() >= min_run;
      const std::size_t length = is_run ? numbers.size() : 1;
      if (!is_run) name = trim_separators(header_[index].name);
      Candidate candidate{{index, index + length - 1, std::string(name)}};
      if (header_[index].depth == 0) candidate.role = get_column_role(name);
      if (is_run) {
        // A program that sorts its keys puts cell_10 before cell_2.
        std::vector<std::size_t>& order = candidate.column.order;
        order.resize(length);
        std::ranges::copy(std::views::iota(index, index + order.size()), order.begin());
        std::ranges::stable_sort(order, {},
                                 [&](std::size_t field) { return numbers[field - index]; });
        candidate.column.name += "...";
      }
      // A kept object takes its members with it.
      candidate.is_kept = header_[index].depth > 0 && candidates_.back().is_kept &&
                          header_[index].depth > kept_depth_;
      if (!candidate.is_kept) kept_depth_ = header_[index].depth;
      candidate.is_kept |= std::ranges::any_of(
          map_.kept, [index](const Column& column) { return column.contains(index); });
      candidates_.push_back(std::move(candidate));
      index += length;
    }
  }

  /// Takes the unused column with the highest role from `min_role` to `max_role`. Among equals, one
  /// that is not kept comes first.
  std::optional<Column> take_column(ColumnRole min_role, ColumnRole max_role) {
    const auto get_rank = [&](const Candidate& each) {
      const bool fits = !each.is_used && min_role <= each.role && each.role <= max_role;
      return fits ? 2 * std::to_underlying(each.role) + (each.is_kept ? 1 : 2) : 0;
    };
    const auto best = std::ranges::max_element(candidates_, {}, get_rank);
    if (best == candidates_.end() || get_rank(*best) == 0) return std::nullopt;
    const auto rival = std::ranges::find(best + 1, candidates_.end(), get_rank(*best), get_rank);
    if (rival != candidates_.end()) {
      throw make_ambiguity_error(format_text("the columns {} and {} have the same meaning",
                                             quote(best->column.name), quote(rival->column.name)));
    }
    best->is_used = true;
    return best->column;
  }

  std::optional<Column> take_unknown_run() {
    const auto run = std::ranges::find_if(candidates_, [](const Candidate& each) {
      return each.is_run() && !each.is_used && each.role == ColumnRole::unknown &&
             !has_goal_word(each.column.name);
    });
    if (run == candidates_.end()) return std::nullopt;
    run->is_used = true;
    return run->column;
  }

  bool map_by_options() {
    std::vector<Column> columns;
    for (const std::string& name : options_.columns) {
      const std::optional<Column> column = find_column(name, header_);
      if (!column) return false;
      columns.push_back(*column);
      for (Candidate& each : candidates_) each.is_used |= column->contains(each.column.first);
    }
    map_.start = columns.front();
    if (columns.size() == (options_.rest ? 3 : 2)) map_.goal = columns[1];
    if (names_rest(options_)) map_.rest = columns.back();
    return true;
  }

  bool map_by_roles() {
    std::optional<Column> start = take_column(ColumnRole::puzzle, ColumnRole::start);
    const bool has_named_start = start.has_value();
    if (!start) start = take_unknown_run();
    if (!start) return false;
    map_.start = *start;
    map_.goal = take_column(ColumnRole::goal, ColumnRole::goal);
    if (!map_.goal && !has_named_start && candidates_.size() == 2) map_.goal = take_unknown_run();
    if (map_.goal && options_.goal) {
      throw InputError("the column " + quote(map_.goal->name) + " has a goal for each row",
                       "omit " + OptionRef{OptionRef::Name::goal} +
                           ", or name the start alone with " + OptionRef{OptionRef::Name::columns});
    }
    const std::size_t board_count = map_.goal ? 2 : 1;
    if (options_.rest) map_rest(board_count);
    map_.is_plain = map_.start.first == 0 &&
                    (!map_.goal || map_.goal->first == map_.start.last + 1) &&
                    candidates_.size() == board_count + (map_.rest ? 1 : 0) && map_.kept.empty() &&
                    std::ranges::all_of(candidates_, [](const Candidate& each) {
                      return std::ranges::is_sorted(each.column.order);
                    });
    if (options_.rest && options_.rest != RestKind::optional_moves && !map_.rest &&
        !map_.is_plain) {
      throw make_ambiguity_error(format_text("none of the columns {} is named as the {}",
                                             list_names(header_),
                                             options_.rest == RestKind::value ? "value" : "moves"));
    }
    if (options_.pairs && !map_.goal && !map_.is_plain) {
      throw make_ambiguity_error("pairs need a goal column");
    }
    return true;
  }

  void map_rest(std::size_t board_count) {
    map_.rest = options_.rest == RestKind::value
                    ? take_column(ColumnRole::distance, ColumnRole::value)
                    : take_column(ColumnRole::moves, ColumnRole::moves);
    Candidate& last = candidates_.back();
    if (!map_.rest && options_.rest != RestKind::optional_moves &&
        candidates_.size() == board_count + 1 && !last.is_used && !is_accounted_for(last)) {
      last.is_used = true;
      map_.rest = last.column;
    }
  }

  void map_size() {
    const auto has_role = [this](ColumnRole role) {
      return std::ranges::any_of(candidates_, [role](const Candidate& each) {
        return each.role == role && !each.is_used;
      });
    };
    const bool has_sides = has_role(ColumnRole::rows) && has_role(ColumnRole::cols);
    for (const ColumnRole role : {ColumnRole::rows, ColumnRole::cols, ColumnRole::size}) {
      if (role != ColumnRole::size && !has_sides) continue;
      if (const std::optional<Column> column = take_column(role, role)) {
        map_.size.push_back(*column);
      }
    }
  }

  [[nodiscard]] bool is_accounted_for(const Candidate& candidate) const {
    return candidate.is_kept || candidate.role == ColumnRole::identifier ||
           is_output_key(candidate.column.name) || header_[candidate.column.first].depth > 0;
  }

  void check_unused() {
    const bool grades_moves = options_.rest == RestKind::moves || options_.rest == RestKind::boards;
    for (const Candidate& each : candidates_) {
      if (each.is_used) continue;
      const std::string& name = each.column.name;
      if (!each.is_kept && has_goal_word(name)) {
        throw make_ambiguity_error("the column " + quote(name) + " may hold a goal");
      }
      // Either column could be the answer key, and grading that would give everyone full marks.
      if (grades_moves && map_.rest && !is_accounted_for(each)) {
        throw make_ambiguity_error(
            format_text("of the columns {}, the moves could be in {} or in {}", list_names(header_),
                        quote(map_.rest->name), quote(name)));
      }
      const bool is_output =
          is_output_key(name) && each.role != ColumnRole::goal && each.role != ColumnRole::start;
      if (each.role != ColumnRole::moves && !is_output) map_.unused.push_back(each.column);
    }
  }

  std::span<const Field> header_;
  const ReadOptions& options_;
  std::vector<Candidate> candidates_;
  std::size_t kept_depth_ = 0;
  ColumnMap map_;
};

}  // namespace

std::optional<Column> find_column(const std::string& name, std::span<const Field> header) {
  if (std::optional<Column> range = parse_range(name)) return range;
  const std::string_view path = trim_separators(name);
  std::optional<Column> found;
  std::vector<std::string> prefixes{""};  // For each depth, while the enclosing keys match.
  for (std::size_t index = 0; index < header.size(); ++index) {
    if (header[index].depth >= prefixes.size()) continue;
    prefixes.resize(header[index].depth + 1);
    const std::string candidate =
        prefixes.back() + std::string(trim_separators(header[index].name));
    if (equals_ignore_case(path.substr(0, candidate.size() + 1), candidate + '.')) {
      prefixes.push_back(candidate + '.');
    }
    if (!equals_ignore_case(path, candidate)) continue;
    if (found) throw InputError("two columns are named " + quote(name));
    found = Column{.first = index, .name = candidate};
  }
  return found;
}

void require_valid_columns(const ReadOptions& options) {
  if (options.columns.empty()) return;
  const OptionRef columns{OptionRef::Name::columns};
  const std::size_t board_count = options.columns.size() - (names_rest(options) ? 1 : 0);
  if ((board_count != 1 && board_count != 2) || std::ranges::contains(options.columns, "")) {
    throw InputError("wrong number of columns",
                     columns + " takes the start and optionally the goal" +
                         (options.rest ? ", and then the moves or value" : ""));
  }
  if (board_count == 2 && options.goal) {
    throw InputError("the columns name a goal", "omit " + OptionRef{OptionRef::Name::goal});
  }
  if (board_count == 1 && options.pairs) {
    throw InputError("pairs need a goal", "name it in " + columns);
  }
}

bool requires_header(const ReadOptions& options) {
  const auto is_name = [](const std::string& column) { return !parse_range(column); };
  return std::ranges::any_of(options.columns, is_name) ||
         std::ranges::any_of(options.keep, is_name) ||
         (options.columns.empty() && !options.keep.empty());
}

std::optional<ColumnMap> map_columns(std::span<const Field> header, const ReadOptions& options) {
  return ColumnMapper(header, options).map();
}

std::string list_names(std::span<const Field> header) {
  constexpr int kMaxListed = 12;
  std::string list;
  int count = 0;
  for (const Field& field : header) {
    if (field.depth > 0) continue;
    if (++count > kMaxListed) return list + ", ...";
    list += (count > 1 ? ", " : "") + quote(trim_separators(field.name));
  }
  return list;
}

}  // namespace tilebase
