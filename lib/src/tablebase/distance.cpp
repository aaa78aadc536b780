// The tablebase probe: from boards to an address, a byte and a distance.
#include <algorithm>
#include <array>
#include <bit>
#include <tilebase/error.hpp>
#include <utility>

#include "domain/limits.hpp"
#include "domain/packed_board.hpp"
#include "tablebase/database_impl.hpp"

namespace tilebase {
namespace {

/// Separate from the address computation, so that many cache misses overlap. It also prefetches the
/// next boards; there may be none, so `next` holds integers instead of pointers.
void fetch(const BlockCache& tables, const Decoder& decoder, const AddressStrip& strip,
           std::array<std::uintptr_t, 2> next, std::size_t count, std::int8_t* out) {
  constexpr std::size_t kGroup = 8;
  const auto block = tables.blocks();
  for (std::size_t first = 0; first < count; first += kGroup) {
    for (const std::uintptr_t boards : next) {
      __builtin_prefetch(std::bit_cast<const void*>(boards + first * sizeof(Board)));
    }
#pragma GCC unroll 8
    for (std::size_t i = first; i < first + kGroup; ++i) {
      out[i] = decoder[strip.reading[i]][block(strip.block[i])[strip.entry[i]]];
    }
  }
}

}  // namespace

Database::Impl::Impl(Shape shape, std::shared_ptr<const BlockCache> tables,
                     std::unique_ptr<const Impl> transposed)
    : shape_(shape),
      tag_(PackedBoard::tag(shape)),
      kernels_(get_locate_kernels(shape)[std::to_underlying(tables->geometry().metric())]),
      decoder_(&get_decoder(tables->geometry())),
      tables_(std::move(tables)),
      transposed_(std::move(transposed)) {}

void Database::Impl::require_shape(Shape shape) const {
  if (shape == shape_ || (transposed_ && shape == transposed_->shape_)) return;
  throw InputError("the board is " + shape.to_string() + " but the database is for " +
                   shape_.to_string());
}

const BlockCache& Database::Impl::get_block_cache_for(Shape shape) const {
  require_shape(shape);
  return *tables_;
}

inline int Database::Impl::distance(Board start, Board goal) const {
  if (PackedBoard::bits(start) >> PackedBoard::kTagShift != tag_ ||
      PackedBoard::bits(goal) >> PackedBoard::kTagShift != tag_) [[unlikely]] {
    return probe_other_shape(start, goal);
  }
  const Address address = kernels_.locate_one(start, goal);
  return (*decoder_)[address.reading][tables_->block(address.block)[address.entry]];
}

int Database::Impl::probe_other_shape(Board start, Board goal) const {
  require_same_shape(start.shape(), goal.shape());
  require_shape(start.shape());
  return transposed_->distance(start, goal);
}

void Database::Impl::distances(const Board* starts, const Board* goals, std::size_t count,
                               std::int8_t* __restrict out) const {
  if (transposed_ && PackedBoard::tag(*starts) == transposed_->tag_) {
    const auto turned = [this](Board board) { return PackedBoard::tag(board) != tag_; };
    if (std::all_of(starts, starts + count, turned)) {
      return transposed_->distances(starts, goals, count, out);
    }
  }
  constexpr std::size_t kStep = AddressStrip::kStep;
  std::size_t done = count - count % kStep;
  if (done > 0 && !probe_batch(starts, goals, done, out)) done = 0;
  if (const std::size_t left = count - done; left >= kStep / 4 && left < kStep) {
    std::array<std::array<Board, kStep>, 2> padded;
    std::fill(std::copy_n(starts + done, left, padded[0].begin()), padded[0].end(), starts[done]);
    std::fill(std::copy_n(goals + done, left, padded[1].begin()), padded[1].end(), goals[done]);
    std::array<std::int8_t, kStep> answers{};
    if (probe_batch(padded[0].data(), padded[1].data(), kStep, answers.data())) {
      std::copy_n(answers.begin(), left, out + done);
      return;
    }
  }
  for (std::size_t i = done; i < count; ++i) {
    out[i] = static_cast<std::int8_t>(distance(starts[i], goals[i]));
  }
}

bool Database::Impl::probe_batch(const Board* starts, const Board* goals, std::size_t count,
                                 std::int8_t* out) const {
  AddressStrip strip;
  if (!kernels_.locate_many(starts, goals, count, strip)) return false;
  fetch(
      *tables_, *decoder_, strip,
      {std::bit_cast<std::uintptr_t>(starts + count), std::bit_cast<std::uintptr_t>(goals + count)},
      count, out);
  return true;
}

Database::Database(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}

Shape Database::shape() const { return impl_->shape(); }

Metric Database::metric() const { return impl_->metric(); }

int Database::distance_or_minus_one(Board start, Board goal) const {
  return impl_->distance(start, goal);
}

void Database::distances(std::span<const Board> starts, std::span<const Board> goals,
                         std::span<std::int8_t> out) const {
  require_same_length(starts.size(), goals.size(), "goals");
  require_same_length(starts.size(), out.size(), "out");
  for (std::size_t done = 0; done < starts.size(); done += AddressStrip::kSize) {
    const std::size_t count = std::min(AddressStrip::kSize, starts.size() - done);
    impl_->distances(&starts[done], &goals[done], count, &out[done]);
  }
}

void Database::distances(std::span<const Board> starts, Board goal,
                         std::span<std::int8_t> out) const {
  require_same_length(starts.size(), out.size(), "out");
  std::array<Board, AddressStrip::kSize> goals;
  goals.fill(goal);
  for (std::size_t done = 0; done < starts.size(); done += goals.size()) {
    const std::size_t count = std::min(goals.size(), starts.size() - done);
    impl_->distances(&starts[done], goals.data(), count, &out[done]);
  }
}

}  // namespace tilebase
