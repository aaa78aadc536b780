#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <tilebase/wording.hpp>

namespace tilebase {

/// The location of an error. Unknown parts are empty or 0.
struct SourceLocation {
  std::string source;      ///< a file, an option or an argument
  std::uint64_t line = 0;  ///< from 1
  std::string column;
};

/// The base of every exception that the library throws, except std::bad_alloc, and std::logic_error
/// for an internal error.
class TILEBASE_API Error : public std::runtime_error {
 public:
  enum class Kind : std::uint8_t { input, limit, missing_database, damaged_database, io };

  explicit Error(const std::string& cause) : Error(Kind::input, cause, {}, {}) {}

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] const std::string& cause() const;
  /// The suggested fix. It may be empty.
  [[nodiscard]] const MessageTemplate& remedy() const;
  [[nodiscard]] const SourceLocation& place() const;
  /// Fills in the unknown parts of the location, before the error is rethrown.
  void locate(const SourceLocation& location);

  /// The location, the cause and the remedy. The cause of a file error names the file itself.
  [[nodiscard]] std::string message(OptionFormatter formatter) const;
  /// message() with the option names of the C++ API.
  [[nodiscard]] const char* what() const noexcept override;

 protected:
  Error(Kind kind, const std::string& cause, const MessageTemplate& remedy,
        const SourceLocation& location);

 private:
  struct Parts;
  void assemble(Parts parts);

  Kind kind_;
  std::shared_ptr<const Parts> parts_;  // So that copying cannot throw.
};

/// An invalid board, size, move or option, or a request above a documented limit.
class TILEBASE_API InputError : public Error {
 public:
  explicit InputError(const std::string& cause, const MessageTemplate& remedy = {},
                      const SourceLocation& location = {});

 protected:
  using Error::Error;
};

/// A search reached its node limit. The distance lies within the bounds.
class TILEBASE_API LimitError : public InputError {
 public:
  LimitError(const std::string& cause, const MessageTemplate& remedy, int lower_bound,
             std::optional<int> upper_bound = {},
             std::optional<std::uint64_t> estimated_nodes = {});

  [[nodiscard]] int lower_bound() const { return lower_bound_; }
  [[nodiscard]] std::optional<int> upper_bound() const { return upper_bound_; }
  /// The approximate node limit that the query needs. It saturates at the maximum of its type.
  [[nodiscard]] std::optional<std::uint64_t> estimated_nodes() const { return estimated_nodes_; }

 private:
  int lower_bound_;
  std::optional<int> upper_bound_;
  std::optional<std::uint64_t> estimated_nodes_;
};

/// No database for the size was found. The remedy says how to build one.
class TILEBASE_API MissingDatabase : public Error {
 public:
  explicit MissingDatabase(const std::string& cause, const MessageTemplate& remedy = {},
                           const SourceLocation& location = {});
};

/// The file is corrupt, is not a database, has a later format, or is for another size.
class TILEBASE_API DamagedDatabase : public Error {
 public:
  explicit DamagedDatabase(const std::string& cause, const MessageTemplate& remedy = {},
                           const SourceLocation& location = {});
};

/// A read or a write failed.
class TILEBASE_API IoError : public Error {
 public:
  /// `what` describes the operation; the text for the errno value `code` is appended.
  IoError(const std::string& what, int code, const SourceLocation& location = {});
  [[nodiscard]] int code() const { return code_; }

 private:
  int code_;
};

}  // namespace tilebase
