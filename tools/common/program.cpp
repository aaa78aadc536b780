#include "common/program.hpp"

#include <csignal>
#include <new>
#include <tilebase/error.hpp>
#include <tilebase/version.hpp>

#include "common/option_names.hpp"
#include "common/terminal.hpp"

namespace tilebase::tools {
namespace {

/// The answers before an error are valid, so they are flushed before its message.
Status run_and_flush(const std::function<Status(Output&)>& work) {
  Output out;
  try {
    const Status status = work(out);
    out.flush();
    return status;
  } catch (...) {
    out.flush();
    throw;
  }
}

}  // namespace

int run_program(std::string_view name, const std::function<Status(Output&)>& work) {
  const auto fail = [name](Status status, std::string_view cause) {
    write_error_stream(std::string(name).append(": ").append(cause) + '\n');
    return static_cast<int>(status);
  };
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size then fails the write, like a full disk.
  try {
    return static_cast<int>(run_and_flush(work));
  } catch (const Stopped& stopped) {
    return stopped.status();
  } catch (const InputError& error) {
    return fail(Status::bad_input, error.message(format_command_line_option));
  } catch (const Error& error) {
    return fail(Status::failed, error.message(format_command_line_option));
  } catch (const std::bad_alloc&) {
    return fail(Status::failed, "out of memory");
  } catch (const std::exception& error) {
    return fail(Status::failed, error.what());
  }
}

std::string format_version(std::string_view name) {
  return std::string(name)
             .append(" (tilebase) ")
             .append(version())
             .append(", ")
             .append(code_path()) +
         " code\n";
}

}  // namespace tilebase::tools
