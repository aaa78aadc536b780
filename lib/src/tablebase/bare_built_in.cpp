// A bare build favors size over start-up time, so it generates the tablebases on first use.
#include "tablebase/built_in.hpp"
#include "tablebase/generate.hpp"

namespace tilebase {

std::unique_ptr<Source> open_built_in_database(Shape shape, Metric metric) {
  const auto bytes = std::make_shared<std::vector<std::byte>>();
  generate_tablebase(shape, create_bytes(*bytes), {.metric = metric});
  return open_bytes(*bytes, bytes);
}

}  // namespace tilebase
