#pragma once

#include <functional>

namespace tilebase {

/// Long calls report the completed fraction, from 0 to 1, on the calling thread. An exception from
/// the callback cancels the call, which cleans up and rethrows it.
using Progress = std::function<void(double)>;

}  // namespace tilebase
