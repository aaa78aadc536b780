// The building blocks of messages, for front ends that add their own.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tilebase/api.hpp>
#include <tilebase/metric.hpp>
#include <variant>
#include <vector>

namespace tilebase {

/// An option or a call that a message refers to. Each front end has its own name for it.
struct OptionRef {
  enum class Name : std::uint8_t {
    size,
    goal,
    pairs,
    columns,
    header,
    no_header,
    blank,
    notation,
    node_limit,
    solve,
    output,    ///< the file that a database is written to
    generate,  ///< building a database; the value is its size
    verify,
  };

  Name name;
  std::string value;                    ///< the option's value, or empty
  std::string file;                     ///< the file argument, or empty
  Metric metric = Metric::single_tile;  ///< of the database to generate
};

/// Formats an OptionRef as the users of one front end would write it.
using OptionFormatter = std::string (*)(const OptionRef&);

/// The OptionFormatter for the C++ API, which is the default everywhere.
[[nodiscard]] TILEBASE_API std::string format_cpp_option(const OptionRef& option);

/// Text with OptionRef placeholders, as in: "increase " + OptionRef{OptionRef::Name::node_limit}.
class TILEBASE_API MessageTemplate {
 public:
  using Part = std::variant<std::string, OptionRef>;

  MessageTemplate() = default;
  MessageTemplate(const char* text);
  MessageTemplate(std::string text);
  MessageTemplate(OptionRef option);
  MessageTemplate(const MessageTemplate& other);
  MessageTemplate& operator=(const MessageTemplate& other);
  ~MessageTemplate();

  [[nodiscard]] bool empty() const { return parts_.empty(); }
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] std::string format(OptionFormatter formatter) const;
  MessageTemplate& operator+=(const MessageTemplate& more);

 private:
  std::vector<Part> parts_;
};

[[nodiscard]] TILEBASE_API MessageTemplate operator+(MessageTemplate first,
                                                     const MessageTemplate& second);

/// Returns `text` with control characters and invalid UTF-8 as \xNN, safe to show on a terminal.
[[nodiscard]] TILEBASE_API std::string printable(std::string_view text);

/// A user's text in quotes, printable, and truncated if it is long.
[[nodiscard]] TILEBASE_API std::string quote(std::string_view text);

/// Such as "181,440".
[[nodiscard]] TILEBASE_API std::string format_number(std::uint64_t number);

/// Such as "1 move" or "2 moves".
[[nodiscard]] TILEBASE_API std::string format_count(std::uint64_t count, std::string_view noun);

}  // namespace tilebase
