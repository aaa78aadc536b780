#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <cstdlib>
#include <iostream>
#include <tilebase/version.hpp>

int main(int argc, char** argv) {
  // The tests must not find the databases of whoever runs them.
  ::unsetenv("TILEBASE_PATH");
  for (const char* name : {"XDG_DATA_HOME", "XDG_DATA_DIRS"}) ::setenv(name, "/nonexistent", 1);

  // On a lesser SIMD target the tests would pass, and say nothing of the one that was asked for.
  constexpr int kSkipped = 77;
  const char* const expected = std::getenv("TILEBASE_SIMD");
  if (expected != nullptr && *expected != '\0' && tilebase::code_path() != expected) {
    std::cout << "This processor cannot run the " << expected << " SIMD target.\n";
    return kSkipped;
  }
  return doctest::Context(argc, argv).run();
}
