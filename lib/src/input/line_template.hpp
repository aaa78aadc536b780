// The fast path. Real files repeat one layout, so a record that the general parser has accepted
// becomes a template, and the vector kernels convert the records that match it. It decides nothing:
// whatever does not match, or is no board, is left to the general parser.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "input/input_buffer.hpp"
#include "input/query_emitter.hpp"
#include "input/query_parser.hpp"
#include "notation/kernels/kernels.hpp"

namespace tilebase {

/// A part of a sample that is not the text of its boards.
struct TemplateField {
  enum class Kind : std::uint8_t {
    constant,     ///< must be the same in every record
    unquoted,     ///< any text up to the delimiter
    quoted,       ///< any text up to a quote
    letters,      ///< moves after the boards of plain text
    json_string,  ///< printable ASCII without escapes
    json_number,  ///< a decimal without an exponent
  };

  std::size_t begin = 0;
  std::size_t end = 0;
  Kind kind = Kind::constant;
  bool is_unused = false;  ///< a record matches only if this cannot hold a board
};

struct TemplateSample {
  std::string_view text;  ///< with its line end, and any rules above it
  std::size_t query_offset = 0;
  Board start;
  std::optional<Board> goal;
  char delimiter = ',';
  std::vector<TemplateField> fields;                           ///< in the order of the text
  std::optional<std::size_t> rest;                             ///< an index into `fields`
  std::vector<std::pair<std::string_view, std::size_t>> kept;  ///< names, and such indices
};

/// The sample for a query of plain text. Its rest, if any, must be a part of `text`.
TemplateSample make_plain_sample(std::string_view text, std::size_t query_offset,
                                 const ParsedQuery& query);

class LineTemplate {
 public:
  /// Whether to call learn() with the next record. That costs as much as parsing several, so the
  /// interval doubles while it does not pay.
  bool needs_sample(Shape shape) {
    return kernels_ == nullptr && shape.has_table() && --delay_ <= 0;
  }
  void learn(TemplateSample sample);
  void discard();

  /// Emits and consumes at most `max_count` records that are in the buffer, and returns how many.
  std::uint64_t read_matches(InputBuffer& input, QueryEmitter& emitter,
                             std::uint64_t max_count = UINT64_MAX) {
    return kernels_ == nullptr ? 0 : read_batches(input, emitter, max_count);
  }
  /// For a template of one board alone.
  std::optional<Board> match_field(std::string_view text);

 private:
  /// Text of a fixed length, and the variable field after it, if there is one.
  struct Segment {
    std::size_t length = 0;
    std::optional<TemplateField> field;
    std::array<bool, 256> ends_field{};
  };

  bool compile();
  std::size_t gather(std::string_view text, std::size_t max_count);
  std::size_t match(std::string_view text, std::size_t max_count);
  void emit(QueryEmitter& emitter, std::size_t count, std::uint64_t first_line);
  std::uint64_t read_batches(InputBuffer& input, QueryEmitter& emitter, std::uint64_t max_count);

  const TextKernels* kernels_ = nullptr;  // Null without a template.
  TemplateSample sample_;
  TextPattern pattern_;
  std::vector<Segment> segments_;
  std::vector<std::size_t> segment_of_field_;
  bool is_goal_first_ = false;
  bool ends_line_ = false;
  std::uint64_t line_count_ = 0;
  std::uint64_t lines_before_query_ = 0;
  int delay_ = 2;  // A single query must not pay for a template.
  int backoff_ = 1;

  // Of the last match:
  std::string gathered_;
  std::vector<std::size_t> record_ends_;
  std::vector<std::string_view> field_texts_;
  std::vector<Board> starts_;
  std::vector<Board> goals_;
  std::vector<std::uint64_t> lines_;
  std::vector<Field> kept_;
};

/// Whether a field that is not read could be a board of `shape`, or the name of a goal. It is a
/// quick filter, which few identifiers pass.
bool may_hold_board(std::string_view text, Shape shape);

bool is_goal_name(std::string_view text);

}  // namespace tilebase
