#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>
#include <tilebase/grid.hpp>

namespace tilebase {

/// Boards of one size in your own storage format, converted only as a batch reads them.
class TILEBASE_API BoardSource {
 public:
  virtual ~BoardSource() = default;

  [[nodiscard]] virtual std::size_t size() const = 0;
  /// May be called from many threads.
  [[nodiscard]] virtual Grid get_grid(std::size_t index) const = 0;
  /// Fills `out`, of at most BoardSpan::kMaxChunk boards. Called only for up to 16 cells.
  virtual void read_boards(std::size_t first, std::span<Board> out) const = 0;
};

/// A non-owning view of the starts or the goals of a batch. It converts implicitly from a
/// contiguous range of Board or Grid, from a BoardSource, and from one goal for all rows.
class BoardSpan {
 public:
  static constexpr std::size_t kMaxChunk = 1024;

  BoardSpan(const Board* boards, std::size_t size) : boards_(boards), size_(size) {}
  BoardSpan(const Grid* grids, std::size_t size) : grids_(grids), size_(size) {}
  template <std::ranges::contiguous_range Range>
  BoardSpan(const Range& range) : BoardSpan(std::ranges::data(range), std::ranges::size(range)) {}
  BoardSpan(const BoardSource& source) : source_(&source), size_(source.size()) {}
  BoardSpan(const Board& board) : boards_(&board), is_repeated_(true) {}
  BoardSpan(const Grid& grid) : grids_(&grid), is_repeated_(true) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool is_repeated() const { return is_repeated_; }

  [[nodiscard]] Grid get_grid(std::size_t index) const {
    if (source_ != nullptr) return source_->get_grid(index);
    if (is_repeated_) index = 0;
    return boards_ != nullptr ? Grid(boards_[index]) : grids_[index];
  }

  /// Returns `buffer.size()` boards from `first` on, copied to `buffer` only if necessary.
  [[nodiscard]] std::span<const Board> get_boards(std::size_t first,
                                                  std::span<Board> buffer) const {
    if (is_repeated_) {
      std::ranges::fill(buffer, get_grid(0).board());
    } else if (boards_ != nullptr) {
      return {boards_ + first, buffer.size()};
    } else if (source_ != nullptr) {
      source_->read_boards(first, buffer);
    } else {
      for (Board& board : buffer) board = grids_[first++].board();
    }
    return buffer;
  }

 private:
  const Board* boards_ = nullptr;
  const Grid* grids_ = nullptr;
  const BoardSource* source_ = nullptr;
  std::size_t size_ = 1;
  bool is_repeated_ = false;
};

}  // namespace tilebase
