#include "common/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <tilebase/error.hpp>
#include <utility>

#include "common/descriptor.hpp"

namespace tilebase::tools {

void Output::flush() {
  if (write_all(STDOUT_FILENO, {buffer_.data(), std::exchange(size_, 0)})) return;
  if (errno == EPIPE) throw Stopped(SIGPIPE);
  throw IoError("cannot write the output", errno);
}

}  // namespace tilebase::tools
