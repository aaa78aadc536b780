// The GIL, and threads that outlive the interpreter.
#pragma once

#include <nanobind/nanobind.h>

#include <tilebase/solver.hpp>

namespace tilebase::python {

/// Before 3.14, CPython ends a daemon thread that wants the GIL at exit by unwinding its stack,
/// which C++ frames turn into an abort. This object stops that unwinding and lets the thread sleep
/// until the process is gone, as later versions do by themselves.
struct SleepAtExit {
  SleepAtExit() = default;
  SleepAtExit(const SleepAtExit&) = delete;
  SleepAtExit& operator=(const SleepAtExit&) = delete;
  ~SleepAtExit();
};

/// Arranges for SleepAtExit to learn which thread ends the interpreter.
void watch_for_exit();

/// Other Python threads run while one of these lives.
class ReleasedGil {
 public:
  ReleasedGil();
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil();

 private:
  PyThreadState* state_;
};

auto run_without_gil(const auto& work) {
  const ReleasedGil released;
  return work();
}

/// A Progress that lets Ctrl-C stop a call, with or without the GIL.
void check_signals(double share = 0);

inline thread_local std::uint64_t thread_node_count = 0;

/// Calls work(options) without the GIL, and counts its nodes. Ctrl-C stops it.
auto run_search(QueryOptions options, const auto& work) {
  options.progress = [](const SearchProgress& /*progress*/) { check_signals(); };
  options.node_count = &thread_node_count;
  return run_without_gil([&] { return work(options); });
}

}  // namespace tilebase::python
