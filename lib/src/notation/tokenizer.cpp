#include "notation/tokenizer.hpp"

#include "notation/tile_syntax.hpp"

namespace tilebase {
namespace {

SeparatorMatch match_source_separator(TextSource& text, std::size_t offset) {
  const char byte = text[offset];
  if (is_ascii(byte)) return match_separator({&byte, 1});
  std::size_t end = offset + 1;
  while (end < offset + 3 && (text[end] & 0xC0) == 0x80) ++end;
  return match_unicode_separator(text.get_text(offset, end));
}

}  // namespace

struct Tokenizer::GapState {
  int token_depth = 0;
  Gap gap;
  bool is_opening = false;  // The last bracket.
                            // Since the last row break:
  int comma_count = 0;
  int bar_count = 0;
  int tab_count = 0;

  [[nodiscard]] bool has_row_break() const { return gap.has_slash || gap.has_bracket; }

  /// Beside another delimiter a tab is padding. At the edge of a row, one bar is the frame.
  [[nodiscard]] std::uint8_t count_empty_fields(bool is_at_edge) const {
    const int count = comma_count + bar_count > 0 ? comma_count + bar_count : tab_count;
    return std::clamp(is_at_edge && bar_count == 0 ? count : count - 1, 0, UINT8_MAX);
  }

  void end_row() {
    if (!has_row_break()) gap.trailing_count = count_empty_fields(true);
    comma_count = bar_count = tab_count = 0;
  }
};

bool is_rule_line(TextSource& text, std::size_t offset) {
  const std::size_t begin = offset;
  int dash_count = 0;
  while (!is_line_end(text[offset])) {
    const bool is_dash = std::string_view("-_*~:").contains(text[offset]);
    const std::size_t length = is_dash ? 1 : match_source_separator(text, offset).length;
    if (length == 0) return false;
    dash_count += is_dash ? 1 : 0;
    offset += length;
  }
  const std::string_view line = text.get_text(begin, offset);
  return dash_count != 1 &&
         (!line.contains(R"("")") || line.find_first_of(",;\t|") != std::string_view::npos);
}

/// The parts of "array([...], dtype=int8)" that are not brackets.
std::size_t Tokenizer::match_numpy_syntax(std::size_t offset) {
  for (const std::string_view call : {"array(", "np.array(", "numpy.array("}) {
    if (text_.has_prefix(offset, call)) return call.size() - 1;
  }
  if (!text_.has_prefix(offset, "dtype=")) return 0;
  std::size_t end = offset;
  while (text_[end] > ' ' && text_[end] != ')') ++end;
  return text_[end] == ')' ? end - offset : 0;
}

SeparatorMatch Tokenizer::match_separator_at(std::size_t offset) {
  if (!is_letter(text_[offset])) return match_source_separator(text_, offset);
  const std::size_t length = match_numpy_syntax(offset);
  return {length > 0 ? Separator::space : Separator::none, length};
}

std::size_t Tokenizer::match_error_value(std::size_t offset) {
  constexpr std::size_t kMaxCellWidth = 256;
  std::size_t end = offset;
  while (end < offset + kMaxCellWidth && !is_line_end(text_[end])) ++end;
  return match_spreadsheet_error(text_.get_text(offset, end));
}

bool Tokenizer::is_comment(std::uint32_t offset) {
  if (text_[offset] != '#' || hash_blank_ == offset || match_error_value(offset) > 0) return false;
  if (offset < min_blank_offset_) return true;
  hash_blank_ = offset;
  disallow_hash_blank();
  return false;
}

void Tokenizer::skip_separators(Cursor& cursor, GapState& state) {
  while (!is_digit(text_[cursor.offset])) {
    const auto [kind, length] = match_separator_at(cursor.offset);
    switch (kind) {
      case Separator::none:
      case Separator::line_end: return;
      case Separator::space: break;
      case Separator::tab: ++state.tab_count; break;
      case Separator::comma: ++state.comma_count; break;
      case Separator::bar: ++state.bar_count; break;
      case Separator::slash:
        state.end_row();
        state.gap.has_slash = true;
        break;
      case Separator::open:
      case Separator::close:
        if (kind == Separator::close && cursor.depth == 0) break;
        state.end_row();
        state.gap.is_unclosed |= kind == Separator::open && cursor.depth >= state.token_depth &&
                                 !state.gap.has_bracket && cursor.depth > 0;
        cursor.depth += kind == Separator::open ? 1 : -1;
        state.gap.has_bracket = true;
        state.is_opening = kind == Separator::open;
        state.gap.closes_parent |= cursor.depth <= state.token_depth - 2;
        break;
    }
    cursor.offset += length;
  }
}

Gap Tokenizer::read_gap(Cursor& cursor, bool can_wrap) {
  GapState state{.token_depth = cursor.depth};
  Gap& gap = state.gap;
  for (;;) {
    skip_separators(cursor, state);
    const bool has_comment = is_comment(cursor.offset);
    gap.ends_line = has_comment || is_line_end(text_[cursor.offset]);
    if (!gap.ends_line || cursor.depth == 0) break;
    // Inside brackets more lines must follow, so reading on cannot deadlock.
    const bool is_list_open = gap.has_bracket ? state.is_opening && !has_comment : can_wrap;
    std::size_t next = text_.find_line_end(cursor.offset);
    while (!text_.is_end(next) && text_[next] > 0 && text_[next] <= ' ') ++next;
    gap.is_unclosed |= is_list_open && text_.is_end(next);
    const bool is_closer_next = match_source_separator(text_, next).kind == Separator::close;
    if (text_.is_end(next) || (!is_list_open && (!is_closer_next || has_comment))) break;
    gap.wraps = !gap.has_bracket && !is_closer_next;
    cursor.offset = next;
  }
  gap.is_unclosed &= can_wrap;
  gap.has_delimiter = state.comma_count + state.bar_count + state.tab_count > 0;
  gap.is_tab_run = state.comma_count + state.bar_count == 0;
  if (gap.ends_line) state.end_row();
  cursor.empty_count = state.count_empty_fields(state.has_row_break());
  return gap;
}

void Tokenizer::skip_token(Cursor& cursor) {
  const std::uint32_t begin = cursor.offset;
  std::uint32_t& end = cursor.offset;
  if (text_[begin] == '"') {  // A missing value: see is_rule_line().
    end += 2;
    return;
  }
  if (text_[begin] == '#') end += match_error_value(begin);
  for (;; ++end) {
    const char byte = text_[end];
    if (is_digit(byte)) continue;
    if (byte == ' ') return;
    const bool is_exponent_sign =
        byte == '+' && is_digit(text_[begin]) && to_lower(text_[end - 1]) == 'e';
    if (!is_exponent_sign && match_source_separator(text_, end).length > 0) return;
    if (end == begin) continue;
    if (text_[end - 1] != '#' && is_comment(end)) return;
    if (text_.has_prefix(end, "->") || text_.has_prefix(end, "→")) return;
  }
}

void Tokenizer::skip_line(Cursor& cursor) {
  const std::size_t next = text_.skip_line_end(text_.find_line_end(cursor.offset));
  cursor = {.offset = static_cast<std::uint32_t>(next), .depth = cursor.depth};
}

Tokenizer::Stop Tokenizer::advance(Cursor& cursor) {
  while (!text_.is_end(cursor.offset)) {
    if (std::exchange(cursor.is_line_start, false) && !is_digit(text_[cursor.offset])) {
      const Cursor line_start = cursor;
      const bool is_rule = is_rule_line(text_, cursor.offset);
      GapState state;
      skip_separators(cursor, state);
      cursor.empty_count = state.count_empty_fields(true);
      if (is_rule) {
        skip_line(cursor);
        if (cursor.depth == 0 && !state.gap.has_bracket) return Stop::rule;
        continue;
      }
      const std::size_t quotes = text_.get_text(line_start.offset, cursor.offset).find(R"("")");
      if (is_line_end(text_[cursor.offset]) && quotes != std::string_view::npos) {
        cursor.offset = line_start.offset + quotes;
      }
    }
    if (!is_line_end(text_[cursor.offset])) {
      return is_comment(cursor.offset) ? Stop::comment : Stop::token;
    }
    skip_line(cursor);
  }
  return Stop::end;
}

}  // namespace tilebase
