// doctest, and checks on exceptions and messages.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <string>
#include <tilebase/tilebase.hpp>
#include <typeinfo>

namespace tilebase::test {

/// Long property tests then take a sample of their cases.
#ifdef UNDER_SANITIZERS
inline constexpr bool kIsSlowBuild = true;
#else
inline constexpr bool kIsSlowBuild = false;
#endif

/// The message of the Error that `work` throws, or "no error". With `expected_type`, an Error of
/// any other type, derived types included, gives only the name of its type.
inline std::string get_error_message(const std::function<void()>& work,
                                     const std::type_info* expected_type = nullptr) try {
  work();
  return "no error";
} catch (const Error& error) {
  const bool is_expected = expected_type == nullptr || typeid(error) == *expected_type;
  return is_expected ? error.what() : typeid(error).name();
}

/// Returns `part` if `text` contains it and otherwise `text`, so that a failure shows both.
inline std::string find_or_return_all(const std::string& text, const std::string& part) {
  return text.contains(part) ? part : text;
}

}  // namespace tilebase::test

// doctest 2.4.9 has no substring check.
#define CHECK_CONTAINS(text, part) CHECK(::tilebase::test::find_or_return_all(text, part) == (part))
#define CHECK_FAILS(Type, expression, part)                                                       \
  CHECK_CONTAINS(                                                                                 \
      ::tilebase::test::get_error_message([&] { static_cast<void>(expression); }, &typeid(Type)), \
      part)
