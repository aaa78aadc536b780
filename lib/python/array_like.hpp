// The only file that distinguishes array types. Elements are read by position, never by label.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <cstdint>
#include <cstring>

namespace tilebase::python {

namespace nb = nanobind;

using Array = nb::ndarray<nb::ro, nb::device::cpu>;

inline bool is_list_or_tuple(nb::handle value) {
  return PyTuple_Check(value.ptr()) || PyList_Check(value.ptr());
}

/// The values of a DataFrame, a Series or a tensor as a NumPy array. Anything else stays as it is.
nb::object strip_labels(nb::handle value);

/// The integers of an array or a buffer, in place. Anything else gives an Array that is not valid.
Array as_integer_array(nb::handle value);

/// Whether `value` holds several items, and is no text.
bool is_sequence(nb::handle value);

/// The items of a sequence, or the first `max_count` of them. Those of an array are numbers or
/// lists.
nb::tuple get_items(nb::handle sequence);
nb::tuple get_first_items(nb::handle sequence, std::size_t max_count);

/// Calls use(Number{}) for the array's type. Returns false where that is no integer type.
bool with_integer_type(const Array& array, const auto& use) {
  const auto attempt = [&]<typename Number>(Number zero) {
    if (array.dtype() == nb::dtype<Number>()) use(zero);
    return array.dtype() == nb::dtype<Number>();
  };
  return attempt(std::uint8_t{}) || attempt(std::int8_t{}) || attempt(std::uint16_t{}) ||
         attempt(std::int16_t{}) || attempt(std::uint32_t{}) || attempt(std::int32_t{}) ||
         attempt(std::uint64_t{}) || attempt(std::int64_t{});
}

/// The number that lies `offset` items from the first. An array need not be aligned.
template <typename Number>
Number read_number(const void* data, std::int64_t offset) {
  Number number{};
  std::memcpy(&number, static_cast<const char*>(data) + offset * std::int64_t{sizeof number},
              sizeof number);
  return number;
}

}  // namespace tilebase::python
