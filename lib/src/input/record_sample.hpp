// Builds the TemplateSample for a record that the general parser has accepted. A sample with no
// text means that the record's layout has no fast path.
#pragma once

#include "input/record_parser.hpp"

namespace tilebase {

struct ParsedRecord {
  std::string_view text;  ///< up to the start of the next record
  std::span<const Field> fields;
  const ColumnMap& columns;
  const RecordParser::Record& boards;
};

TemplateSample make_table_sample(const ParsedRecord& record, char delimiter,
                                 const ReadOptions& options);
/// For an object without escapes or nested objects.
TemplateSample make_json_sample(const ParsedRecord& record, const ReadOptions& options);

}  // namespace tilebase
