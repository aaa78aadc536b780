#include <system_error>
#include <tilebase/error.hpp>
#include <utility>

namespace tilebase {

struct Error::Parts {
  std::string cause;
  MessageTemplate remedy;
  SourceLocation location;
  std::string what;
};

Error::Error(Kind kind, const std::string& cause, const MessageTemplate& remedy,
             const SourceLocation& location)
    : std::runtime_error(""), kind_(kind) {
  assemble({cause, remedy, location});
}

void Error::assemble(Parts parts) {
  const auto shared = std::make_shared<Parts>(std::move(parts));
  parts_ = shared;
  shared->what = message(format_cpp_option);
}

const std::string& Error::cause() const { return parts_->cause; }
const MessageTemplate& Error::remedy() const { return parts_->remedy; }
const SourceLocation& Error::place() const { return parts_->location; }
const char* Error::what() const noexcept { return parts_->what.c_str(); }

void Error::locate(const SourceLocation& location) {
  Parts parts = *parts_;
  if (parts.location.source.empty()) parts.location.source = location.source;
  if (parts.location.line == 0) parts.location.line = location.line;
  if (parts.location.column.empty()) parts.location.column = location.column;
  assemble(std::move(parts));
}

std::string Error::message(OptionFormatter formatter) const {
  std::string text;
  if (kind_ == Kind::input || kind_ == Kind::limit) {
    text = printable(place().source);
    if (place().line > 0) {
      text += (text.empty() ? "line " : ", line ") + std::to_string(place().line);
    }
    if (!text.empty()) text += ": ";
    if (!place().column.empty()) text += "in the column " + quote(place().column) + ", ";
  }
  return text + cause() + (remedy().empty() ? "" : "; " + remedy().format(formatter));
}

InputError::InputError(const std::string& cause, const MessageTemplate& remedy,
                       const SourceLocation& location)
    : Error(Kind::input, cause, remedy, location) {}

LimitError::LimitError(const std::string& cause, const MessageTemplate& remedy, int lower_bound,
                       std::optional<int> upper_bound, std::optional<std::uint64_t> estimated_nodes)
    : InputError(Kind::limit, cause, remedy, {}),
      lower_bound_(lower_bound),
      upper_bound_(upper_bound),
      estimated_nodes_(estimated_nodes) {}

MissingDatabase::MissingDatabase(const std::string& cause, const MessageTemplate& remedy,
                                 const SourceLocation& location)
    : Error(Kind::missing_database, cause, remedy, location) {}

DamagedDatabase::DamagedDatabase(const std::string& cause, const MessageTemplate& remedy,
                                 const SourceLocation& location)
    : Error(Kind::damaged_database, cause, remedy, location) {}

IoError::IoError(const std::string& what, int code, const SourceLocation& location)
    : Error(Kind::io, what + ": " + std::generic_category().message(code), {}, location),
      code_(code) {}

}  // namespace tilebase
