// The module's functions, by topic. tilebase/_core.pyi has their types.
#pragma once

#include "arguments.hpp"
#include "results.hpp"
#include "solvers.hpp"

namespace tilebase::python {

void define_plain(nb::module_& module, const char* name, auto function, const char* doc,
                  const auto&... arguments) {
  module.def(name, function, arguments..., nb::call_guard<SleepAtExit>(), doc);
}

/// Adds a function whose last parameters are the keywords `size`, `db` and `metric`. `arguments`
/// must hold an nb::kw_only().
void define(nb::module_& module, const char* name, auto function, const char* doc,
            const auto&... arguments) {
  define_plain(module, name, function, doc, arguments..., optional_arg("size"), optional_arg("db"),
               metric_arg());
}

void bind_queries(nb::module_& module);
void bind_moves(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_search(nb::module_& module);

}  // namespace tilebase::python
