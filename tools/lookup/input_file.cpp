#include "lookup/input_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <tilebase/error.hpp>
#include <tilebase/reader.hpp>

#include "common/descriptor.hpp"
#include "common/terminal.hpp"

namespace tilebase::tools {

std::string get_input_name(const std::string& path) {
  return path == "-" ? "standard input" : printable(path);
}

InputFile::InputFile(const std::string& path)
    : name_(get_input_name(path)),
      descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY)) {
  if (descriptor_ < 0) fail(errno);
}

InputFile::~InputFile() {
  if (descriptor_ != STDIN_FILENO) ::close(descriptor_);
}

bool InputFile::is_terminal() const { return Terminal(descriptor_).is_terminal(); }

std::size_t InputFile::read(std::span<char> buffer) const {
  const std::ptrdiff_t got = read_some(descriptor_, buffer);
  if (got < 0) fail(errno);
  return got;
}

std::string InputFile::read_all() const {
  std::string text;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t got = read(buffer)) {
    text.append(buffer.data(), got);
    if (text.size() > kMaxQueryText) {
      throw InputError("this solution is longer than the limit of 16 MiB");
    }
  }
  return text;
}

void InputFile::fail(int code) const { throw IoError("cannot read " + name_, code); }

}  // namespace tilebase::tools
