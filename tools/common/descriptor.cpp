#include "common/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace tilebase::tools {
namespace {

/// After a failure: whether to try again, having waited for `event` where that is what it takes.
bool may_retry(int descriptor, short event) {
  pollfd expected{.fd = descriptor, .events = event};
  return (errno == EAGAIN && ::poll(&expected, 1, -1) > 0) || errno == EINTR;
}

}  // namespace

std::ptrdiff_t read_some(int descriptor, std::span<char> buffer) {
  for (;;) {
    const ssize_t got = ::read(descriptor, buffer.data(), buffer.size());
    if (got >= 0 || !may_retry(descriptor, POLLIN)) return got;
  }
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t put = ::write(descriptor, text.data(), text.size());
    if (put < 0 && !may_retry(descriptor, POLLOUT)) return false;
    if (put > 0) text.remove_prefix(put);
  }
  return true;
}

}  // namespace tilebase::tools
