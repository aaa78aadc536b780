// The interface through which a program supplies its CSV and JSON parsers. The reader finds the
// rows, and parses their fields by the same rules as any other text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tilebase/api.hpp>
#include <vector>

namespace tilebase {

/// A cell of a table, or a value of a JSON object.
struct Field {
  std::string_view name;
  std::string_view text;
  bool literal = false;     ///< `text` is JSON: any value but a string
  std::uint16_t depth = 0;  ///< above 0 for a member of the last field with a smaller depth
};

/// The fields of a call are valid until the next.
class TILEBASE_API Formats {
 public:
  struct Split {
    enum class Outcome : std::uint8_t { done, unfinished, malformed };

    Outcome outcome = Outcome::done;
    std::size_t length = 0;  ///< for JSON: the bytes of the object, or those before the error
    std::string error;       ///< why it is malformed
  };

  Formats() = default;
  Formats(const Formats&) = delete;
  Formats& operator=(const Formats&) = delete;
  virtual ~Formats() = default;

  /// Splits one row, given without its line end. It is unfinished while a quote is open. Fields
  /// keep their spaces.
  virtual Split split_csv(std::string_view row, char delimiter, std::vector<Field>& fields) = 0;

  /// Splits the object that `text` begins with. A list is one field. So is a nested object, and its
  /// members follow it with a greater depth. A duplicate key makes the object malformed.
  virtual Split split_json(std::string_view text, std::vector<Field>& fields) = 0;
};

}  // namespace tilebase
