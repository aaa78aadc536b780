#pragma once

#include <tilebase/error.hpp>

namespace tilebase {

/// Checksums cannot detect a table that was generated incorrectly.
[[noreturn]] inline void throw_corrupt_table() {
  throw DamagedDatabase("the database is corrupt: a state has no neighbor with a smaller value",
                        "run " + OptionRef{OptionRef::Name::verify});
}

}  // namespace tilebase
