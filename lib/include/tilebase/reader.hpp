#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tilebase/formats.hpp>
#include <tilebase/goal.hpp>
#include <tilebase/wording.hpp>
#include <vector>

namespace tilebase {

/// The most text that one query may take, in bytes.
inline constexpr std::size_t kMaxQueryText = std::size_t{16} << 20;

/// Whether the first row is a header. With `unsaid`, the reader rejects an ambiguous first row.
enum class Header : std::uint8_t { unsaid, present, absent };

/// What the text after a query's boards is.
enum class RestKind : std::uint8_t {
  moves,
  optional_moves,  ///< a table need not have a column for them
  boards,          ///< the steps of a solution, so no board on the line is a goal
  value,
};

/// How to read queries. docs/input.md has the grammar.
struct TILEBASE_API ReadOptions {
  std::optional<Shape> size;     ///< of flat lists; written sizes must agree
  std::optional<Goal> goal;      ///< with a goal, every board is a start
  bool pairs = false;            ///< boards pair up as start and goal, also across lines
  std::optional<RestKind> rest;  ///< if set, each query is one row that ends in such text
  bool keep_going = false;       ///< a bad row goes to QuerySink::skip() where that is safe
  OptionFormatter words = format_cpp_option;  ///< for the messages that go to the sink
  std::string blank;                          ///< an additional symbol for the blank
  Header header = Header::unsaid;
  /// The start, perhaps the goal, and the rest if there is one: names, or ranges such as "2-10".
  std::vector<std::string> columns;
  std::vector<std::string> keep;  ///< columns to pass on in Query::kept
  Formats* formats = nullptr;     ///< without it, JSON is refused and quotes protect no delimiter

  /// The size that `size` or the goal fixes. Throws InputError where they disagree.
  [[nodiscard]] std::optional<Shape> fixed_shape() const;
};

/// One query of any size. Its views are valid during the call that receives it.
struct Query {
  Grid start;
  Grid goal;
  std::uint64_t line = 1;  ///< where it begins, from 1
  std::string_view rest;
  std::span<const Field> kept;
};

/// One or more consecutive queries of one size, valid during the call that receives them.
class Queries {
 public:
  explicit Queries(const Query& query) : single_(&query) {}
  Queries(std::span<const Board> starts, std::span<const Board> goals,
          std::span<const std::uint64_t> lines)
      : starts_(starts), goals_(goals), lines_(lines) {}

  /// Calls visit(const Query&) for each.
  template <typename Visit>
  void for_each(const Visit& visit) const {
    if (single_ != nullptr) visit(*single_);
    for (std::size_t index = 0; index < starts_.size(); ++index) {
      visit(Query{starts_[index], goals_[index], lines_[index], {}, {}});
    }
  }

  /// The boards, ready for a batch call. Both are empty for a query that has more than 16 cells, a
  /// rest or kept columns, which only for_each() gives.
  [[nodiscard]] std::span<const Board> get_starts() const { return starts_; }
  [[nodiscard]] std::span<const Board> get_goals() const { return goals_; }

 private:
  const Query* single_ = nullptr;
  std::span<const Board> starts_;
  std::span<const Board> goals_;
  std::span<const std::uint64_t> lines_;
};

/// Receives what a reader finds, in the order of the input.
class TILEBASE_API QuerySink {
 public:
  QuerySink() = default;
  QuerySink(const QuerySink&) = delete;
  QuerySink& operator=(const QuerySink&) = delete;
  virtual ~QuerySink() = default;

  virtual void answer(const Queries& queries) = 0;
  /// A bad row, under ReadOptions::keep_going.
  virtual void skip(std::uint64_t line, const std::string& cause, std::span<const Field> kept) = 0;
  /// The input could also be read another way, and `text` says how.
  virtual void note(const std::string& text) = 0;
};

/// Puts at least one byte into the span and returns how many, or returns 0 at the end.
using ReadSome = std::function<std::size_t(std::span<char>)>;

/// Reads a stream in constant memory. Every whole query goes to the sink before the next read.
/// Bad input throws InputError, as "line N: cause", after the queries before it.
TILEBASE_API void read_queries(const ReadSome& read, const ReadOptions& options, QuerySink& sink);

/// Grid::parse(), with the size and the blank of `options`.
[[nodiscard]] TILEBASE_API Grid parse_grid(std::string_view text, const ReadOptions& options);

/// The tile number in `text`, as Grid's constructor takes it.
[[nodiscard]] TILEBASE_API std::optional<int> parse_tile(std::string_view text);

/// `text` without the separators and line ends around it.
[[nodiscard]] TILEBASE_API std::string_view without_separators(std::string_view text);

/// Whether `name` is a key of lookup's JSON output. The reader never treats such a column as the
/// moves or the goal.
[[nodiscard]] TILEBASE_API bool is_output_key(std::string_view name);

/// Parses exactly one query, with no count or titles. Query::rest is a part of `text`.
[[nodiscard]] TILEBASE_API Query parse_query(std::string_view text, const ReadOptions& options);

}  // namespace tilebase
