#include "array_like.hpp"

#include <algorithm>

namespace tilebase::python {
namespace {

nb::object checked(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

/// The first `max_count` items along `axis`, from `offset` on.
nb::list as_lists(const Array& array, std::size_t axis, std::int64_t offset,
                  std::size_t max_count) {
  nb::list items;
  for (std::size_t i = 0; i < std::min(max_count, array.shape(axis)); ++i) {
    if (axis + 1 < array.ndim()) {
      items.append(as_lists(array, axis + 1, offset, SIZE_MAX));
    } else {
      with_integer_type(array, [&]<typename Number>(Number /*zero*/) {
        items.append(+read_number<Number>(array.data(), offset));
      });
    }
    offset += array.stride(axis);
  }
  return items;
}

}  // namespace

nb::object strip_labels(nb::handle value) {
  const bool wrapped = !is_list_or_tuple(value) && PyObject_CheckBuffer(value.ptr()) == 0 &&
                       nb::hasattr(value, "__array__");
  return wrapped ? nb::module_::import_("numpy").attr("asarray")(value) : nb::borrow(value);
}

Array as_integer_array(nb::handle value) {
  nb::object source = strip_labels(value);
  // nanobind trusts a buffer to state its strides, which ctypes does not. A memoryview does.
  if (PyObject_CheckBuffer(source.ptr()) != 0) {
    source = nb::steal(PyMemoryView_FromObject(source.ptr()));
    PyErr_Clear();  // As for dates, which NumPy does not share.
  }
  Array array;
  const bool integers = source.is_valid() && !is_list_or_tuple(source) &&
                        nb::try_cast(source, array, false) && array.ndim() > 0 &&
                        with_integer_type(array, [](auto /*zero*/) {});
  return integers ? array : Array();
}

bool is_sequence(nb::handle value) {
  if (is_list_or_tuple(value)) return true;
  if (PyLong_Check(value.ptr()) || nb::isinstance<nb::str>(value)) return false;
  return PySequence_Check(value.ptr()) != 0 ||
         (nb::hasattr(value, "__array__") && nb::hasattr(value, "__len__"));
}

nb::tuple get_items(nb::handle sequence) {
  if (is_list_or_tuple(sequence)) return nb::tuple(sequence);
  const nb::object values = strip_labels(sequence);
  if (!PyMemoryView_Check(values.ptr()) && nb::hasattr(values, "tolist")) {
    return nb::tuple(values.attr("tolist")());  // The fastest way, where there is one.
  }
  return get_first_items(values, SIZE_MAX);
}

nb::tuple get_first_items(nb::handle sequence, std::size_t max_count) {
  nb::object values = strip_labels(sequence);
  if (const Array array = as_integer_array(values); array.is_valid()) {
    return nb::tuple(as_lists(array, 0, 0, max_count));
  }
  if (PyMemoryView_Check(values.ptr())) values = values.attr("tolist")();  // It cannot give rows.
  nb::list items;
  for (std::size_t i = 0; i < std::min(max_count, nb::len(values)); ++i) {
    items.append(checked(PySequence_GetItem(values.ptr(), static_cast<Py_ssize_t>(i))));
  }
  return nb::tuple(items);
}

}  // namespace tilebase::python
