#pragma once

#include <memory>
#include <tilebase/database.hpp>

#include "tablebase/block_cache.hpp"
#include "tablebase/encoding.hpp"
#include "tablebase/kernels/kernels.hpp"

namespace tilebase {

class TILEBASE_HIDDEN Database::Impl {
 public:
  /// Answers `shape`, and passes boards of the transposed size to `transposed` if there is one.
  Impl(Shape shape, std::shared_ptr<const BlockCache> tables,
       std::unique_ptr<const Impl> transposed = nullptr);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] Metric metric() const { return tables_->geometry().metric(); }
  /// Throws unless the tables answer boards of this size.
  [[nodiscard]] const BlockCache& get_block_cache_for(Shape shape) const;

  [[nodiscard]] int distance(Board start, Board goal) const;
  /// At most a strip of queries.
  void distances(const Board* starts, const Board* goals, std::size_t count,
                 std::int8_t* out) const;

 private:
  /// Answers a multiple of kStep queries. Returns false if a board has another size.
  [[nodiscard]] bool probe_batch(const Board* starts, const Board* goals, std::size_t count,
                                 std::int8_t* out) const;
  void require_shape(Shape shape) const;
  [[gnu::cold]] [[nodiscard]] int probe_other_shape(Board start, Board goal) const;

  Shape shape_;
  std::uint64_t tag_;  // Of the boards that the kernels take.
  LocateKernels kernels_;
  const Decoder* decoder_;
  std::shared_ptr<const BlockCache> tables_;
  std::unique_ptr<const Impl> transposed_;
};

}  // namespace tilebase
