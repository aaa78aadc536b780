// Opening a Database.
#include "domain/limits.hpp"
#include "platform/directories.hpp"
#include "tablebase/built_in.hpp"
#include "tablebase/database_impl.hpp"
#include "tablebase/search_path.hpp"

namespace tilebase {

std::filesystem::path Database::default_path(Shape shape, Metric metric) {
  if (const auto directory = get_data_directory()) return *directory / get_file_name(shape, metric);
  throw InputError("neither XDG_DATA_HOME nor HOME is set",
                   "give " + OptionRef{OptionRef::Name::output});
}

Database Database::open(Shape shape, Metric metric) {
  require_table_size(shape);
  if (shape.cells() <= kMaxBuiltInCells) {
    return Database(std::make_shared<Impl>(
        shape, std::make_shared<BlockCache>(open_built_in_database(shape, metric))));
  }
  if (const auto file = find_file(shape, metric)) return open(*file, shape, metric);
  throw make_missing_file_error(shape, metric);
}

Database Database::open(const std::filesystem::path& file) {
  const auto tables = std::make_shared<BlockCache>(open_file(file));
  const Shape shape = tables->geometry().shape();
  auto transposed =
      shape == shape.transposed() ? nullptr : std::make_unique<Impl>(shape.transposed(), tables);
  return Database(std::make_shared<Impl>(shape, tables, std::move(transposed)));
}

Database Database::open(const std::filesystem::path& file_or_directory, Shape shape,
                        Metric metric) {
  require_table_size(shape);
  auto tables =
      std::make_shared<BlockCache>(open_file(resolve_named_file(file_or_directory, shape, metric)));
  require_contents(tables->file(), shape, metric);
  return Database(std::make_shared<Impl>(shape, std::move(tables)));
}

}  // namespace tilebase
