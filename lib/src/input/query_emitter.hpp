// Passes queries and errors to the sink, and batches the queries where it can.
#pragma once

#include <array>
#include <tilebase/reader.hpp>

#include "input/titles.hpp"

namespace tilebase {

class QueryEmitter {
 public:
  static constexpr std::size_t kBatchSize = 512;

  QueryEmitter(const ReadOptions& options, QuerySink& sink) : options_(options), sink_(sink) {}

  /// Every later query is checked against `titles`.
  void set_titles(TitleClaims titles) { titles_ = std::move(titles); }
  /// The row on `line` may be a header of numbers, so it is a board only if it is the only row.
  /// 0 stands for no such row.
  void set_ambiguous_line(std::uint64_t line) { ambiguous_line_ = line; }

  /// Without a `goal`, that of the options applies.
  void emit(const Grid& start, const std::optional<Grid>& goal, std::uint64_t line,
            std::string_view rest = {}, std::span<const Field> kept = {});
  /// At most kBatchSize queries of one size. Without `has_goals`, it fills `goals`.
  void emit_batch(std::span<const Board> starts, std::span<Board> goals, bool has_goals,
                  std::span<const std::uint64_t> lines);
  void flush();

  /// Skips a bad row if the options allow that, and otherwise calls throw_error().
  void reject(const InputError& error, std::uint64_t line, std::span<const Field> kept = {});
  [[noreturn]] void throw_error(const InputError& error, std::uint64_t line) const;
  void note(const MessageTemplate& text);

 private:
  void prepare(Shape shape, bool has_goal, std::uint64_t line);
  [[noreturn]] void throw_ambiguity_error() const;

  const ReadOptions& options_;
  QuerySink& sink_;
  TitleClaims titles_;
  std::uint64_t ambiguous_line_ = 0;
  std::optional<std::pair<Shape, bool>> prepared_;
  Grid default_goal_;
  std::size_t size_ = 0;
  std::array<Board, kBatchSize> starts_;
  std::array<Board, kBatchSize> goals_;
  std::array<std::uint64_t, kBatchSize> lines_{};
};

}  // namespace tilebase
