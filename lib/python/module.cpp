#include "bind.hpp"

namespace tilebase::python {
namespace {

void raise(const char* type, const auto&... arguments) {
  PyErr_SetObject(get_python_type(type).ptr(), nb::make_tuple(arguments...).ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const LimitError& error) {
    raise("LimitError", error.message(format_python_option), error.lower_bound(),
          error.upper_bound(), error.estimated_nodes());
  } catch (const InputError& error) {
    raise("InputError", error.message(format_python_option));
  } catch (const MissingDatabase& error) {
    raise("MissingDatabase", error.message(format_python_option));
  } catch (const DamagedDatabase& error) {
    clear_solvers();
    raise("DamagedDatabase", error.message(format_python_option));
  } catch (const IoError& error) {
    raise("IoError", error.code(), error.message(format_python_option));
  }
}

}  // namespace
}  // namespace tilebase::python

NB_MODULE(_core, module) {
  using namespace tilebase::python;
  get_python_type("Error");  // Now, since an import can let another thread in.
  nb::register_exception_translator(translate);
  module.attr("__version__") = tilebase::version();
  watch_for_exit();
  define_plain(module, "code_path", tilebase::code_path,
               "The SIMD target in use: portable, avx2 or avx512.");
  bind_queries(module);
  bind_moves(module);
  bind_tables(module);
  bind_search(module);
}
