#include "threads.hpp"

#include <atomic>
#include <chrono>
#include <exception>
#include <thread>
#include <utility>

namespace tilebase::python {
namespace {

namespace nb = nanobind;

std::atomic<std::thread::id> exiting_thread;

bool is_finalizing() {
#if PY_VERSION_HEX >= 0x030D0000
  return Py_IsFinalizing() != 0;
#else
  return _Py_IsFinalizing() != 0;
#endif
}

/// A frame of its own, since a noexcept caller may abort without running any destructor.
[[gnu::noinline]] void take_gil(PyThreadState* state) {
  const SleepAtExit guard;
  PyEval_RestoreThread(state);
}

/// Of this thread, while it is in a ReleasedGil.
thread_local PyThreadState* released_state = nullptr;

}  // namespace

SleepAtExit::~SleepAtExit() {
  while (is_finalizing() && exiting_thread.load() != std::this_thread::get_id()) {
    std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void watch_for_exit() {
  nb::module_::import_("atexit").attr("register")(
      nb::cpp_function([] { exiting_thread = std::this_thread::get_id(); }));
}

ReleasedGil::ReleasedGil() : state_(PyEval_SaveThread()) { released_state = state_; }

ReleasedGil::~ReleasedGil() {
  released_state = nullptr;
  take_gil(state_);
}

void check_signals(double /*share*/) {
  PyThreadState* const released = std::exchange(released_state, nullptr);
  if (released != nullptr) take_gil(released);
  std::exception_ptr raised;
  if (PyErr_CheckSignals() != 0) raised = std::make_exception_ptr(nb::python_error());
  if (released != nullptr) released_state = PyEval_SaveThread();
  if (raised) std::rethrow_exception(raised);
}

}  // namespace tilebase::python
