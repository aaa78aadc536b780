#pragma once

#include <array>
#include <string_view>
#include <tilebase/search.hpp>

namespace tilebase {

inline constexpr std::array<std::string_view, 4> kAlgorithmNames{"bfs", "bidirectional", "astar",
                                                                 "idastar"};

inline std::string_view get_algorithm_name(Algorithm algorithm) {
  return kAlgorithmNames.at(static_cast<std::size_t>(algorithm));
}

}  // namespace tilebase
