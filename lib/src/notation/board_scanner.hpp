// Finds where a board's text ends, and which rows it has.
//
// Two boards of one size have the same tiles, and two rows of one board have none in common. So a
// board continues while its next row consists mostly of new tiles, which one typo cannot change.
#pragma once

#include "notation/scanned_board.hpp"

namespace tilebase {

class BoardScanner {
 public:
  explicit BoardScanner(std::string_view blank) : blank_(blank) {}

  /// Scans the board at `cursor`, which must be at a token. The result is valid until the next
  /// call.
  const ScannedBoard& scan(TextSource& text, Tokenizer& tokenizer, Cursor cursor, bool is_packed,
                           const BoardHints& hints);
  [[nodiscard]] const ScannedBoard& get_result() const { return board_; }

 private:
  bool fetch_cell(std::size_t index);
  bool read_plain_numbers();
  bool read_token();
  void append_packed_cells(ScannedCell cell, std::string_view token);
  void take_cell();
  [[nodiscard]] const ScannedCell& get_last() const { return board_.cells[count_ - 1]; }
  /// The last cell of the first row.
  [[nodiscard]] const ScannedCell& get_first_break() const {
    return board_.cells[(board_.row_ends.empty() ? count_ : board_.row_ends.front()) - 1];
  }
  [[nodiscard]] bool ends_row(const ScannedCell& cell) const;
  [[nodiscard]] bool is_new(int tile) const;
  [[nodiscard]] bool has_blank() const { return !is_new(0); }
  [[nodiscard]] bool is_permutation() const;
  [[nodiscard]] std::optional<Shape> get_flat_shape() const;

  struct Lookahead {
    std::size_t cell_count = 0;
    std::size_t new_count = 0;
  };
  Lookahead peek_row(std::size_t max_count);
  bool has_next_row(std::size_t width);
  bool has_row_on_next_line(std::size_t width);
  bool ends_within_row(std::size_t width);
  void scan_rows();
  void infer_shape_from_rows();
  void scan_flat_list();
  bool split_wrapped_list(Shape flat_shape);
  void insert_blank(std::size_t index);

  std::string_view blank_;
  ScannedBoard board_;  // During a scan, the cells past `count_` are lookahead.
  std::vector<std::uint8_t> is_seen_;

  TextSource* text_ = nullptr;
  Tokenizer* tokenizer_ = nullptr;
  BoardHints hints_;
  Cursor cursor_;
  int initial_depth_ = 0;
  std::size_t count_ = 0;
  std::size_t defect_count_ = 0;  // Repeated tiles and unknown tokens.
  int max_tile_ = 0;
  std::size_t group_length_ = 0;  // Tiles in the first packed token.
  bool skips_rules_ = false;
  bool is_exhausted_ = false;
};

}  // namespace tilebase
