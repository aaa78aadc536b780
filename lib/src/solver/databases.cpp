#include "solver/databases.hpp"

#include "platform/parallel.hpp"
#include "tablebase/built_in.hpp"
#include "tablebase/search_path.hpp"
#include "tablebase/table_file.hpp"

namespace tilebase {

const Database* Databases::open_tablebase(Shape shape) const {
  const bool built_in = !explicit_path_ && shape.cells() <= kMaxBuiltInCells;
  const std::optional<std::filesystem::path> file =
      explicit_path_ || built_in ? explicit_path_ : find_file(shape, metric_);
  if (!file && !built_in) return nullptr;
  try {
    auto db = std::make_unique<Database>(file ? Database::open(*file, shape, metric_)
                                              : Database::open(shape, metric_));
    any_opened_ = true;
    return tables_[shape.rows()][shape.cols()].set(std::move(db));
  } catch (const DamagedDatabase&) {
    if (built_in || !is_pdb_file(*open_file_for(shape))) throw;
    return nullptr;
  }
}

std::unique_ptr<BlockReader> Databases::open_file_for(Shape shape) const {
  const auto file = explicit_path_ ? resolve_named_file(*explicit_path_, shape, metric_)
                                   : find_file(shape, metric_);
  if (!file) return nullptr;
  auto reader = std::make_unique<BlockReader>(open_file(*file));
  require_contents(*reader, shape, metric_);
  any_opened_ = true;
  return reader;
}

const PdbCache* Databases::get_pdb_cache(Shape shape) const {
  // A named file is an error for a size that has none, and a named directory is not.
  const bool may_have_file = has_file_format(shape, metric_);
  if (!may_have_file && explicit_path_ && get_path_kind(*explicit_path_) == PathKind::other) {
    static_cast<void>(open_file_for(shape));
  }
  if (!supports_pdbs(shape, metric_)) return nullptr;
  AtomicLazy<PdbCache>& slot =
      pdb_caches_[canonicalize_shape(shape).rows()][canonicalize_shape(shape).cols()];
  if (const PdbCache* const made = slot.get()) return made;
  const auto find_patterns = [this, shape, may_have_file] {
    // The 5x5 file only saves start-up time, so a named directory need not have it.
    const bool is_omitted =
        !shape.fits_board() && explicit_path_ &&
        get_path_kind(*explicit_path_) == PathKind::directory &&
        get_path_kind(*explicit_path_ / get_file_name(shape, metric_)) == PathKind::absent;
    std::unique_ptr<BlockReader> reader =
        may_have_file && !is_omitted ? open_file_for(shape) : nullptr;
    return reader && is_pdb_file(*reader) ? std::move(reader) : nullptr;
  };
  auto cache =
      std::make_unique<PdbCache>(shape, find_patterns, resolve_thread_count(threads_), metric_);
  if (explicit_path_) static_cast<void>(cache->has_file());
  return slot.set(std::move(cache));
}

void Databases::require_named() const {
  if (!explicit_path_ || any_opened_ || get_path_kind(*explicit_path_) == PathKind::directory) {
    return;
  }
  static_cast<void>(get_shape(BlockReader(open_file(*explicit_path_))));
}

}  // namespace tilebase
