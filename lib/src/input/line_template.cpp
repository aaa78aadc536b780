#include "input/line_template.hpp"

#include <cstring>
#include <utility>

namespace tilebase {
namespace {

constexpr std::size_t kMaxFieldCount = 64;

/// A hyphen is left out, since it may start -1 or a rule, and so is "#", which may start a comment.
bool is_tile_byte(char byte) {
  return is_digit(byte) || (is_blank_symbol(byte) && byte != '-' && byte != '#');
}

std::size_t count_extra_digits(std::string_view tile) {
  return tile.starts_with("10") || tile.starts_with("11") ? 1 : 0;
}

/// Extends the pattern up to the first tile of the next board. `is_tile` has a flag for each byte.
bool add_board(TextPattern& pattern, TextPattern::BoardText& board, std::string_view text,
               const std::vector<bool>& is_tile, int cell_count) {
  board.offset = pattern.length;
  board.picks.fill(0x80);
  int cell = 0;
  std::size_t two_digit_count = 0;
  for (std::size_t& offset = pattern.length; offset < text.size(); ++offset, ++board.length) {
    if (board.length == TextPattern::BoardText::kMaxLength) return false;
    if (!is_tile[offset]) {
      if (cell_count > 10 && is_digit(text[offset])) return false;  // It could pass for a 10.
      board.text[board.length] = text[offset];
      board.fixed[board.length] = 0xFF;
      continue;
    }
    if (cell == cell_count) break;
    if (cell_count > 10) {
      if (offset > 0 && is_tile[offset - 1]) return false;  // Packed digits could hide a 10.
      const std::size_t extra_digits = count_extra_digits(text.substr(offset));
      two_digit_count += extra_digits;
      offset += extra_digits;
    }
    if (!is_digit(text[offset]) || text[offset] == '0' + cell_count) pattern.blank = text[offset];
    const std::size_t index_in_piece = board.length % TextPattern::kPiece;
    board.picks[board.length - index_in_piece + cell++] = index_in_piece;
  }
  return cell == cell_count && two_digit_count == (cell_count > 10 ? TextPattern::kTens : 0);
}

bool ends_field(TemplateField::Kind kind, char byte, char delimiter) {
  using enum TemplateField::Kind;
  if (kind == letters) return !is_letter(byte) && byte != ' ';
  if (kind == json_number) return !is_digit(byte) && byte != '.' && byte != '-';
  if (kind == json_string) return byte < ' ' || byte > '~' || byte == '"' || byte == '\\';
  return is_line_end(byte) || byte == '"' ||
         (kind == unquoted && (byte == delimiter || byte == '#'));
}

/// `text` has only digits, points and minus signs. The JSON parser rejects very long numbers.
bool is_json_decimal(std::string_view text) {
  constexpr std::size_t kMaxLength = 32;
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::size_t point = std::ranges::find_if_not(text, is_digit) - text.begin();
  if (point == 0 || (point > 1 && text[0] == '0') || text.size() > kMaxLength) return false;
  return point == text.size() || (text[point] == '.' && point + 1 < text.size() &&
                                  std::ranges::all_of(text.substr(point + 1), is_digit));
}

/// Whether the general parser would take `text` unchanged and without an error.
bool is_plain_field(const TemplateField& field, std::string_view text, Shape shape) {
  // It would count a leading space or line end among the separators.
  if (field.kind == TemplateField::Kind::letters) return !text.empty() && is_letter(text[0]);
  if (field.kind == TemplateField::Kind::json_number && !is_json_decimal(text)) return false;
  return !field.is_unused || !may_hold_board(text, shape);
}

}  // namespace

bool is_goal_name(std::string_view text) {
  return std::ranges::any_of(Goal::kNames, [name = trim_separators(text)](std::string_view each) {
    return equals_ignore_case(name, each);
  });
}

// Every board has the tiles 1, 2 and 3. With nothing but digits, it has one for each cell.
bool may_hold_board(std::string_view text, Shape shape) {
  constexpr unsigned kNoDigit = 10;
  if (text.size() < 4) return false;
  unsigned seen = 0;
  for (const char byte : text) seen |= 1U << std::min<unsigned>(byte - '0', kNoDigit);
  if (seen == 1U << kNoDigit) return is_goal_name(text);
  return (seen & 0b1110) == 0b1110 && (seen >> kNoDigit != 0 || std::ssize(text) >= shape.cells());
}

TemplateSample make_plain_sample(std::string_view text, std::size_t query_offset,
                                 const ParsedQuery& query) {
  TemplateSample sample{.text = text, .query_offset = query_offset, .start = query.start.board()};
  if (query.goal) sample.goal = query.goal->board();
  if (query.rest.empty()) return sample;
  sample.fields.push_back(
      {query.rest_begin, query.rest_begin + query.rest.size(), TemplateField::Kind::letters});
  sample.rest = 0;
  return sample;
}

void LineTemplate::learn(TemplateSample sample) {
  sample_ = std::move(sample);
  if (!compile()) return discard();
  kernels_ = &get_text_kernels(sample_.start.shape());
  // The kernels must read the sample as the general parser did.
  const std::string padded = std::string(sample_.text) + std::string(TextPattern::kOverread, '\n');
  const auto is_reproduced = [&](bool is_goal_first) {
    is_goal_first_ = is_goal_first;
    return match({padded.data(), sample_.text.size()}, 1) == 1 && starts_[0] == sample_.start &&
           goals_[0] == sample_.goal.value_or(goals_[0]);
  };
  if (sample_.start == sample_.goal || !(is_reproduced(false) || is_reproduced(true))) discard();
}

bool LineTemplate::compile() {
  const std::string_view text = sample_.text;
  if (sample_.fields.size() > kMaxFieldCount || text.ends_with('\r')) return false;
  std::string fixed_text;
  std::vector<bool> is_tile;
  segments_.assign(1, {});
  segment_of_field_.clear();
  std::size_t offset = 0;
  const auto append_up_to = [&](std::size_t end, bool has_tiles) {
    for (; offset < end && fixed_text.size() <= sizeof pattern_; ++offset) {
      fixed_text += text[offset];
      is_tile.push_back(has_tiles && is_tile_byte(text[offset]));
      ++segments_.back().length;
    }
  };
  for (const TemplateField& field : sample_.fields) {
    append_up_to(field.begin, true);
    segment_of_field_.push_back(segments_.size() - 1);
    if (field.kind == TemplateField::Kind::constant) {
      append_up_to(field.end, false);
      continue;
    }
    segments_.back().field = field;
    for (int byte = 0; bool& ends : segments_.back().ends_field) {
      ends = ends_field(field.kind, static_cast<char>(byte++), sample_.delimiter);
    }
    segments_.emplace_back();
    offset = field.end;
  }
  append_up_to(text.size(), true);
  if (fixed_text.contains('#')) return false;
  pattern_ = {.has_goal = sample_.goal.has_value()};
  for (TextPattern::BoardText& board : std::span(pattern_.boards).first(sample_.goal ? 2 : 1)) {
    if (!add_board(pattern_, board, fixed_text, is_tile, sample_.start.shape().cells())) {
      return false;
    }
  }
  ends_line_ = text.ends_with('\n');
  line_count_ = count_line_ends(text);
  lines_before_query_ = count_line_ends(text.substr(0, sample_.query_offset));
  starts_.resize(QueryEmitter::kBatchSize);
  goals_.resize(QueryEmitter::kBatchSize);
  lines_.resize(QueryEmitter::kBatchSize);
  record_ends_.resize(QueryEmitter::kBatchSize);
  field_texts_.resize((segments_.size() - 1) * QueryEmitter::kBatchSize);
  gathered_.resize(pattern_.length * (segments_.size() > 1 ? QueryEmitter::kBatchSize : 1) +
                   TextPattern::kOverread);
  return pattern_.length == fixed_text.size();
}

void LineTemplate::discard() {
  constexpr int kMaxBackoff = 256;
  kernels_ = nullptr;
  delay_ = backoff_;
  backoff_ = std::min(2 * backoff_, kMaxBackoff);
}

/// Copies the records without their variable fields, which gives them one length.
std::size_t LineTemplate::gather(std::string_view text, std::size_t max_count) {
  const char* in = text.data();
  const char* const end = in + text.size();
  char* out = gathered_.data();
  std::string_view* field_text = field_texts_.data();
  for (std::size_t record = 0; record < max_count; ++record) {
    for (const Segment& segment : segments_) {
      if (std::cmp_less(end - in, segment.length)) return record;
      for (std::size_t done = 0; done < segment.length; done += TextPattern::kPiece) {
        std::memcpy(out + done, in + done, TextPattern::kPiece);
      }
      in += segment.length;
      out += segment.length;
      if (!segment.field) break;
      const char* const begin = in;
      while (!segment.ends_field[static_cast<unsigned char>(*in)]) ++in;
      *field_text = {begin, in};
      if (!is_plain_field(*segment.field, *field_text, sample_.start.shape())) return record;
      ++field_text;
    }
    record_ends_[record] = in - text.data();
  }
  return max_count;
}

std::size_t LineTemplate::match(std::string_view text, std::size_t max_count) {
  const bool has_fields = segments_.size() > 1;
  std::size_t count =
      has_fields ? gather(text, max_count) : std::min(max_count, text.size() / pattern_.length);
  Board* const first = is_goal_first_ ? goals_.data() : starts_.data();
  Board* const second = is_goal_first_ ? starts_.data() : goals_.data();
  count = kernels_->match_text(pattern_, has_fields ? gathered_.data() : text.data(), count, first,
                               second);
  count = kernels_->count_valid(first, count);
  return pattern_.has_goal ? kernels_->count_valid(second, count) : count;
}

void LineTemplate::emit(QueryEmitter& emitter, std::size_t count, std::uint64_t first_line) {
  std::generate_n(lines_.begin(), count, [line = first_line, step = line_count_]() mutable {
    return std::exchange(line, line + step);
  });
  if (!sample_.rest && sample_.kept.empty()) {
    return emitter.emit_batch({starts_.data(), count}, {goals_.data(), count}, pattern_.has_goal,
                              {lines_.data(), count});
  }
  kept_.resize(sample_.kept.size());
  for (std::size_t record = 0; record < count; ++record) {
    const auto get_text = [&](std::size_t field) {
      return field_texts_[record * (segments_.size() - 1) + segment_of_field_[field]];
    };
    for (std::size_t index = 0; index < kept_.size(); ++index) {
      const auto& [name, field] = sample_.kept[index];
      kept_[index] = {name, get_text(field),
                      sample_.fields[field].kind == TemplateField::Kind::json_number};
    }
    emitter.emit(starts_[record],
                 pattern_.has_goal ? std::optional<Grid>(goals_[record]) : std::nullopt,
                 lines_[record], sample_.rest ? get_text(*sample_.rest) : "", kept_);
  }
}

std::uint64_t LineTemplate::read_batches(InputBuffer& input, QueryEmitter& emitter,
                                         std::uint64_t max_count) {
  constexpr std::size_t kFirstBatchSize = 8;
  std::uint64_t total = 0;
  // Boards are validated after they are converted, so start small in case one is bad.
  for (std::size_t batch_size = kFirstBatchSize; total < max_count; batch_size *= 4) {
    batch_size = std::min<std::uint64_t>({batch_size, QueryEmitter::kBatchSize, max_count - total});
    const std::string_view text = input.get_text();
    const std::size_t match_count = match(text, batch_size);
    // Within a line, only the next record shows that this one has ended.
    const std::size_t count = match_count - (ends_line_ || match_count == 0 ? 0 : 1);
    if (total + match_count == 0 && text.size() >= 2 * sample_.text.size()) discard();
    if (count == 0) break;
    emit(emitter, count, input.get_line_number() + lines_before_query_);
    input.consume(segments_.size() > 1 ? record_ends_[count - 1] : count * pattern_.length,
                  count * line_count_);
    total += count;
    if (total > kFirstBatchSize) backoff_ = 1;
    if (match_count < batch_size) break;
  }
  return total;
}

std::optional<Board> LineTemplate::match_field(std::string_view text) {
  if (kernels_ == nullptr) return std::nullopt;
  if (text.size() == pattern_.length) {
    text.copy(gathered_.data(), text.size());
    if (match({gathered_.data(), text.size()}, 1) == 1) {
      backoff_ = 1;
      return starts_[0];
    }
  }
  discard();
  return std::nullopt;
}

}  // namespace tilebase
