// The databases of a Solver, each opened or built on first use and then cached.
#pragma once

#include <array>
#include <atomic>
#include <filesystem>
#include <optional>
#include <tilebase/database.hpp>
#include <utility>

#include "pdb/cache.hpp"
#include "platform/lazy.hpp"

namespace tilebase {

class Databases {
 public:
  Databases(std::optional<std::filesystem::path> explicit_path, unsigned threads, Metric metric)
      : explicit_path_(std::move(explicit_path)), threads_(threads), metric_(metric) {}

  [[nodiscard]] Metric get_metric() const { return metric_; }

  /// Returns null if there is none. Absence is not cached, because the file may be built later.
  [[nodiscard]] const Database* find_tablebase(Shape shape) const {
    if (!shape.has_table()) return nullptr;
    const Database* const opened = tables_[shape.rows()][shape.cols()].get();
    return opened != nullptr ? opened : open_tablebase(shape);
  }
  /// Returns null unless supports_pdbs(). Throws if the named database is for another size.
  [[nodiscard]] const PdbCache* get_pdb_cache(Shape shape) const;
  void require_named() const;

  /// 0 for one per core.
  [[nodiscard]] unsigned threads() const { return threads_; }

 private:
  static constexpr std::size_t kSides = kMaxPdbSearchCells / 2 + 1;
  template <typename Value>
  using ByShape = std::array<std::array<AtomicLazy<Value>, kSides>, kSides>;

  [[nodiscard]] const Database* open_tablebase(Shape shape) const;
  /// The named file, or the first on the search path, or null. Throws if it is for another size.
  [[nodiscard]] std::unique_ptr<BlockReader> open_file_for(Shape shape) const;

  std::optional<std::filesystem::path> explicit_path_;
  unsigned threads_;
  Metric metric_;
  mutable ByShape<Database> tables_;
  mutable ByShape<PdbCache> pdb_caches_;
  mutable std::atomic<bool> any_opened_ = false;
};

}  // namespace tilebase
