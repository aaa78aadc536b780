// The query in the fields of one record, from a table or from JSON. Each field is parsed alone.
#pragma once

#include "input/column_map.hpp"
#include "input/line_template.hpp"

namespace tilebase {

class RecordParser {
 public:
  struct Record {
    Grid start;
    std::optional<Grid> goal;
  };

  RecordParser(const ReadOptions& options, QueryEmitter& emitter)
      : options_(options), emitter_(emitter), parser_(options.blank) {}

  /// Emits the query and returns its boards, or rejects the record.
  std::optional<Record> read(std::span<const Field> fields, const ColumnMap& columns,
                             std::uint64_t line);
  /// Rejects the record, with whichever of its kept fields it has.
  void reject(const InputError& error, std::span<const Field> fields, const ColumnMap& columns,
              std::uint64_t line);

 private:
  void collect_kept(std::span<const Field> fields, const ColumnMap& columns);
  Grid parse_start(std::span<const Field> fields, const ColumnMap& columns);
  Grid parse_board(std::span<const Field> fields, const Column& column, std::optional<Shape> shape,
                   bool is_goal);
  void require_no_other_board(std::span<const Field> fields, const ColumnMap& columns, Shape shape);

  const ReadOptions& options_;
  QueryEmitter& emitter_;
  std::optional<Shape> fixed_shape_ = options_.fixed_shape();
  BoardParser parser_;
  /// For the start and the goal, each with the shape that was expected of its sample.
  std::array<std::pair<LineTemplate, std::optional<Shape>>, 2> templates_;
  std::string joined_;
  std::vector<Field> kept_;
};

/// The text of `column`. The fields of a range are joined by commas in `storage`.
std::string_view get_column_text(std::span<const Field> fields, const Column& column,
                                 std::string& storage);

/// The number of fields, without empty ones at the end past `min_count`.
std::size_t count_fields(std::span<const Field> fields, std::size_t min_count);

}  // namespace tilebase
