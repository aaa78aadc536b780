#include "results.hpp"

#include <nanobind/stl/string.h>

namespace tilebase::python {
namespace {

std::string format_generate_call(const OptionRef& option, const std::string& size) {
  const bool is_multi_tile = option.metric == Metric::multi_tile;
  std::string call = "generate(" + size +
                     (option.file.empty() ? "" : ", \"" + printable(option.file) + '"') +
                     (is_multi_tile ? ", metric=\"mtm\")" : ")");
  if (!option.file.empty()) return call;
  return call + " or gendb" + (size.empty() ? "" : ' ' + option.value) +
         (is_multi_tile ? " --metric mtm" : "");
}

}  // namespace

nb::tuple from_board(const Grid& board) {
  const Shape shape = board.shape();
  const auto new_tuple = [](int size) {
    PyObject* const tuple = PyTuple_New(size);
    if (tuple == nullptr) throw nb::python_error();
    // Numbers make no cycles, and millions of boards slow the collector.
    PyObject_GC_UnTrack(tuple);
    return nb::steal<nb::tuple>(tuple);
  };
  nb::tuple rows = new_tuple(shape.rows());
  for (int row = 0; row < shape.rows(); ++row) {
    nb::tuple tiles = new_tuple(shape.cols());
    for (int col = 0; col < shape.cols(); ++col) {
      PyTuple_SetItem(tiles.ptr(), col, PyLong_FromLong(board[row * shape.cols() + col]));
    }
    PyTuple_SetItem(rows.ptr(), row, tiles.release().ptr());
  }
  return rows;
}

nb::list from_boards(std::span<const Grid> boards) {
  nb::list list;
  for (const Grid& board : boards) {
    list.append(from_board(board));
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
  return list;
}

nb::object from_moves(const Grid& start, std::span<const Move> moves, Notation notation,
                      Metric metric) {
  if (notation == Notation::boards) return from_boards(boards_along(start, moves, metric));
  return nb::cast(to_string(start, moves, notation, metric));
}

nb::list from_slides(const Grid& start, std::span<const Slide> slides, Notation notation,
                     Metric metric) {
  nb::list list;
  for (const Slide slide : slides) {
    list.append(from_moves(start, slide.get_steps(), notation, metric));
  }
  return list;
}

std::string format_python_option(const OptionRef& option) {
  const std::string value = option.value.empty() ? "" : quote(option.value);
  switch (option.name) {
    case OptionRef::Name::size:
      return "the keyword size" + (value.empty() ? "" : ": " + option.value);
    case OptionRef::Name::goal: return "goal=" + option.value;
    case OptionRef::Name::notation: return "notation=" + option.value;
    case OptionRef::Name::blank: return "0";
    case OptionRef::Name::output: return "path=";
    case OptionRef::Name::generate: return format_generate_call(option, value);
    default: return format_cpp_option(option);
  }
}

nb::object get_python_type(const char* name) {
  static const nb::handle kTypes = nb::module_::import_("tilebase._types").release();
  return kTypes.attr(name);
}

}  // namespace tilebase::python
