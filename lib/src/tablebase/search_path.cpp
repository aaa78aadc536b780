#include "tablebase/search_path.hpp"

#include "platform/directories.hpp"
#include "tablebase/table_file.hpp"

namespace tilebase {
namespace {

namespace fs = std::filesystem;

MessageTemplate make_build_remedy(Shape shape, Metric metric, const fs::path& file = {}) {
  return "build it with: " + OptionRef{OptionRef::Name::generate, get_file_shape(shape).to_string(),
                                       file.string(), metric};
}

}  // namespace

std::optional<fs::path> find_file(Shape shape, Metric metric) {
  for (const fs::path& directory : get_search_directories()) {
    fs::path file = directory / get_file_name(shape, metric);
    if (get_path_kind(file) != PathKind::absent) return file;
  }
  return std::nullopt;
}

MissingDatabase make_missing_file_error(Shape shape, Metric metric) {
  std::string tried;
  for (const fs::path& directory : get_search_directories()) {
    tried += (tried.empty() ? " in " : " or ") + printable(directory.string());
  }
  return MissingDatabase("there is no " + get_file_name(shape, metric) + tried,
                         make_build_remedy(shape, metric));
}

fs::path resolve_named_file(const fs::path& file_or_directory, Shape shape, Metric metric) {
  const bool directory = get_path_kind(file_or_directory) == PathKind::directory;
  fs::path file = directory ? file_or_directory / get_file_name(shape, metric) : file_or_directory;
  if (get_path_kind(file) != PathKind::absent) return file;
  throw MissingDatabase("there is no database at " + printable(file.string()),
                        make_build_remedy(shape, metric, file), {file.string()});
}

void require_contents(const BlockReader& file, Shape shape, Metric metric) {
  const bool has_metric = get_metric(file) == metric;
  if (get_shape(file) == get_file_shape(shape) && has_metric) return;
  const auto describe = [has_metric](Shape size, Metric its_metric) {
    const char* const name = its_metric == Metric::multi_tile ? "mtm" : "stm";
    return size.to_string() + (has_metric ? "" : std::string(" in the metric ") + name);
  };
  throw DamagedDatabase(file.name() + " is the database for " +
                            describe(get_shape(file), get_metric(file)) + ", not for " +
                            describe(shape, metric),
                        {}, {file.name()});
}

}  // namespace tilebase
