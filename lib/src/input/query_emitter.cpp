#include "input/query_emitter.hpp"

namespace tilebase {

void QueryEmitter::prepare(Shape shape, bool has_goal, std::uint64_t line) {
  if (ambiguous_line_ != 0 && line != ambiguous_line_) throw_ambiguity_error();
  if (prepared_ == std::pair(shape, has_goal)) return;
  flush();
  titles_.require_consistent(shape, has_goal, options_);
  if (!has_goal) default_goal_ = options_.goal.value_or(Goal{}).grid(shape);
  prepared_.emplace(shape, has_goal);
}

void QueryEmitter::emit(const Grid& start, const std::optional<Grid>& goal, std::uint64_t line,
                        std::string_view rest, std::span<const Field> kept) {
  prepare(start.shape(), goal.has_value(), line);
  const Grid& actual_goal = goal ? *goal : default_goal_;
  if (!start.shape().fits_board() || options_.rest || !kept.empty()) {
    return sink_.answer(Queries(Query{start, actual_goal, line, rest, kept}));
  }
  starts_[size_] = start.board();
  goals_[size_] = actual_goal.board();
  lines_[size_] = line;
  if (++size_ == kBatchSize) flush();
}

void QueryEmitter::emit_batch(std::span<const Board> starts, std::span<Board> goals, bool has_goals,
                              std::span<const std::uint64_t> lines) {
  prepare(starts.front().shape(), has_goals, lines.front());
  flush();
  if (!has_goals) std::ranges::fill(goals, default_goal_.board());
  sink_.answer({starts, goals, lines});
}

void QueryEmitter::flush() {
  const std::size_t size = std::exchange(size_, 0);
  if (size == 0) return;
  sink_.answer({{starts_.data(), size}, {goals_.data(), size}, {lines_.data(), size}});
}

void QueryEmitter::reject(const InputError& error, std::uint64_t line,
                          std::span<const Field> kept) {
  if (!options_.keep_going || ambiguous_line_ != 0) throw_error(error, line);
  flush();
  const InputError unlocated(error.cause(), error.remedy(), {.column = error.place().column});
  sink_.skip(line, unlocated.message(options_.words), kept);
}

void QueryEmitter::throw_error(const InputError& error, std::uint64_t line) const {
  if (ambiguous_line_ != 0) throw_ambiguity_error();
  throw InputError(error.cause(), error.remedy(), {.line = line, .column = error.place().column});
}

void QueryEmitter::throw_ambiguity_error() const {
  throw InputError(
      "ambiguous first row: it counts up, so it may be a header or a board",
      "pass " + OptionRef{OptionRef::Name::header} + " or " + OptionRef{OptionRef::Name::no_header},
      {.line = ambiguous_line_});
}

void QueryEmitter::note(const MessageTemplate& text) {
  flush();
  sink_.note(text.format(options_.words));
}

}  // namespace tilebase
