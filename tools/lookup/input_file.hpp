#pragma once

#include <span>
#include <string>

namespace tilebase::tools {

/// For messages: the path, or "standard input" for a hyphen.
std::string get_input_name(const std::string& path);

/// Every method throws IoError.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] bool is_terminal() const;

  [[nodiscard]] std::size_t read(std::span<char> buffer) const;
  /// Throws InputError past kMaxQueryText.
  [[nodiscard]] std::string read_all() const;

 private:
  [[noreturn]] void fail(int code) const;

  std::string name_;
  int descriptor_;
};

}  // namespace tilebase::tools
