// Decides what each line above a board is.
//
// Skipping a row would give a wrong answer, while refusing a title costs only a message. So a line
// is a row unless there is a clear sign that it is not. A row that is malformed is then refused.
#include "text/grid_heading.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "text/title_words.hpp"

namespace settle::text {
namespace {

/// A player's height line may end in a comment, as in "4 # lines". A 0 or a 1 could start a row, in
/// which '#' is a cell, so after those a comment needs a blank before it.
std::string_view without_height_comment(std::string_view line) {
  if (is_bit(line[0])) return line.substr(0, std::min(line.find(" #"), line.find("\t#")));
  if (is_digit(line[0])) return line.substr(0, line.find('#'));
  return line;
}

/// Rows such as "LLLZZIIJ__" start with letters, as titles do, so they are recognised first.
bool is_player_row(std::string_view line, const GridFormat& format) {
  // Spaces may stand for a row's gaps. Such a row is refused later, but must not be skipped.
  if (line.find_first_not_of("TILJSZOXG_. ") == std::string_view::npos) return true;

  // A title may start with a short word of piece letters, as "T spin" does. A row has a gap, or is
  // longer than such words, or has a '/' after it.
  constexpr std::size_t kLongRow = 8;
  const std::string_view row = line.substr(0, line.find_first_of(" \t/,;"));
  const bool has_gap = contains(row, '.') || contains(row, '_');
  const bool is_long = row.size() >= kLongRow;
  const bool has_slash = line.substr(row.size()).starts_with('/');
  const auto slips = std::count_if(row.begin(), row.end(),
                                   [&](char symbol) { return !contains(format.symbols, symbol); });
  if (slips == 0) return has_gap || is_long || has_slash;

  // One mistyped cell does not turn a row into a title.
  return slips == 1 && has_gap && is_long && !any_is(row, is_lower);
}

}  // namespace

bool GridHeading::take_line(std::string_view line, Gap indent) {
  assert(!line.empty() && !rows_.started());

  if (format_.player_field) {
    line = without_height_comment(line);
    if (is_player_row(line, format_)) return false;
  }

  const Spot spot = scanner_.spot();
  const std::vector<std::string_view> fields = split_fields(line);
  const bool is_comment = format_.player_field && line[0] == '#' && is_title(line.substr(1));
  std::optional<SizeLine> size;
  // Tabs at the start of the line may be a spreadsheet's blank fields.
  if (!size_line_) size = parse_size_line(std::string(indent.tabs, '\t').append(line));

  if (size) {
    size->place = scanner_.place(spot);
    hold_size_line(std::move(*size));
  } else if (fields.size() == 1 && all_are(fields[0], is_letter)) {
    if (!may_be_title(fields[0])) return false;
    words_.push_back({.text = std::string(fields[0]), .place = scanner_.place(spot)});
  } else if (is_markdown_heading(line) || is_comment) {
    skip_heading(line, spot.line);
  } else if (!size_line_ && is_title(line)) {
    skip_title({.text = std::string(line), .place = scanner_.place(spot)});
  } else {
    return false;
  }

  rows_.forget_blank_lines();
  scanner_.skip_rest_of_line();
  return true;
}

void GridHeading::take_gap() {
  if (!words_.empty()) words_.back().is_above_gap = true;
}

void GridHeading::end_above_literal() {
  is_above_literal_ = true;
  skip_as_titles(words_above_size_line_);
  skip_as_titles(words_);
}

void GridHeading::finish() {
  judge_words(words_);
  if (size_line_) judge_size_line();

  if (!first_title_ || is_above_literal_) return;
  if (has_letters()) {
    throw InputError("above a board with letters this line counts as a row, but it is not one",
                     "if it is a title, remove it", *first_title_);
  }
  rows_.grid().title = first_title_;
}

std::optional<std::size_t> GridHeading::stated_rows() const {
  if (!size_line_ || !size_line_->as_row.empty()) return std::nullopt;
  return static_cast<std::size_t>(size_line_->rows);
}

/// Whether a line of letters must be held back. If not, it is the first row.
bool GridHeading::may_be_title(std::string_view word) const {
  constexpr std::size_t kMostWords = 8;
  if (words_.size() == kMostWords) return false;

  const WordLikeness likeness = word_likeness(word);
  if (likeness != WordLikeness::kPerhaps) return likeness == WordLikeness::kPlainly;

  // A line such as "RRGB" is a row under a size line, or under another line of its length.
  const bool is_like_last = !words_.empty() && words_.back().text.size() == word.size();
  return !size_line_ && !is_like_last;
}

void GridHeading::hold_size_line(SizeLine size) {
  if (!size.as_row.empty()) {
    // If this line turns out to be a row, the words above it may be rows too.
    words_above_size_line_.swap(words_);
  } else if (size.rows > format_.largest.rows || size.columns > format_.largest.columns) {
    throw InputError(
        formatted("read as the board's size, this line is past the limit of {} rows and {} columns",
                  format_.largest.rows, format_.largest.columns),
        "if it is a row: " + format_.symbols_mend, size.place, {.fault = format_.symbols_fault});
  } else {
    skip_as_titles(words_);
  }
  size_line_ = std::move(size);
}

/// Skips a line that may stand above any board, as a Markdown heading may.
void GridHeading::skip_heading(std::string_view line, std::uint64_t line_number) {
  constexpr std::size_t kMostHeadings = 20;
  skipped_.add(line, line_number);
  std::vector<std::string>& headings = rows_.grid().headings;
  if (headings.size() < kMostHeadings) headings.emplace_back(line);
}

/// Skips a line that may stand only above a board without letters. `finish` checks that.
void GridHeading::skip_title(const HeldLine& title) {
  if (!first_title_) first_title_ = title.place;
  skip_heading(title.text, title.place.line);
}

void GridHeading::skip_as_titles(std::vector<HeldLine>& words) {
  for (const HeldLine& word : words) skip_title(word);
  words.clear();
}

bool GridHeading::has_letters() const {
  return format_.lettered || any_is(rows_.palette(), format_.counts_as_letter);
}

/// Whether the rows, which have no letters, make a board worth giving a title. If they hold nothing
/// that moves, the word above them must be what does.
bool GridHeading::has_boxes() const {
  return format_.player_field || contains(rows_.palette(), '#') || any_is(rows_.palette(), is_bit);
}

/// How many of the word's letters could not be cells of this board.
std::size_t GridHeading::count_slips(std::string_view word) const {
  // Only a legend or a player's field mixes letters with 0 and 1.
  const auto is_unnamed_bit = [&](char symbol) {
    return is_bit(symbol) && !contains(format_.named_symbols, symbol);
  };
  if (!format_.player_field && any_is(rows_.palette(), is_unnamed_bit)) return word.size();

  return static_cast<std::size_t>(std::count_if(
      word.begin(), word.end(), [&](char symbol) { return !contains(format_.symbols, symbol); }));
}

/// Whether the board would still be well formed with the word on top.
bool GridHeading::fits_as_row(std::string_view word) const {
  return word.size() == rows_.columns() && count_slips(word) == 0;
}

/// What a word is, given the rows below it.
GridHeading::Reading GridHeading::reading_of(std::string_view word) const {
  if (!rows_.started()) return Reading::kRow;
  const bool is_plainly_a_word = word_likeness(word) == WordLikeness::kPlainly;

  if (!fits_as_row(word)) {
    if (has_letters()) return Reading::kRow;
    if (is_plainly_a_word) return Reading::kTitle;
    // "abcd" may be a row with one cell wrong, missing or extra.
    const bool nearly_fits = count_slips(word) <= 1 && word.size() + 1 >= rows_.columns() &&
                             word.size() <= rows_.columns() + 1;
    return has_boxes() && !nearly_fits ? Reading::kTitle : Reading::kRow;
  }

  if (!is_plainly_a_word || contains(format_.named_symbols, word[0])) return Reading::kRow;
  if (has_letters()) {
    // Small letters are colours, but "Level" above a board of capitals is as likely a title.
    const std::string_view palette = rows_.palette();
    const bool is_of_capitals = any_is(palette, is_upper) && !any_is(palette, is_lower);
    return is_of_capitals && any_is(word, is_lower) ? Reading::kInDoubt : Reading::kRow;
  }
  if (!has_boxes()) return Reading::kRow;
  return is_label_word(word) ? Reading::kTitle : Reading::kInDoubt;
}

void GridHeading::put_on_top(const HeldLine& word) {
  const bool has_row_below = rows_.started();
  rows_.prepend(word.text, word.place);
  if (!has_row_below) return;

  if (word.is_above_gap) {
    row_above_gap_ = word.place;
  } else {
    has_adjacent_row_ = true;
  }
}

/// Goes from the lowest word up, since a word that is a row gives the board letters.
void GridHeading::judge_words(std::vector<HeldLine>& words) {
  while (!words.empty()) {
    const HeldLine word = std::move(words.back());
    words.pop_back();

    switch (reading_of(word.text)) {
      case Reading::kRow:
        put_on_top(word);
        break;
      case Reading::kTitle:
        if (fits_as_row(word.text) && !format_.player_field) {
          fault_for_note_ = Fault::kTitleAssumed;
        }
        skip_title(word);
        break;
      case Reading::kInDoubt:
        if (format_.player_field) {
          throw InputError("this line could be a title, or a row of piece letters",
                           "if it is a title, remove it; if it is a row, write it in capitals",
                           word.place);
        }
        throw InputError("this line could be a title, or a row of colours",
                         "if it is a title, remove it", word.place,
                         {.fault = Fault::kTitleInDoubt, .subjects = {word.text.substr(0, 1)}});
    }
  }
}

void GridHeading::judge_size_line() {
  const SizeLine& size = *size_line_;
  Grid& grid = rows_.grid();

  const bool may_be_row = !size.as_row.empty() && !is_above_literal_;
  if (may_be_row && (!grid.cells || is_really_a_row(size, *grid.cells, rows_.spaced(), format_))) {
    rows_.prepend(size.as_row, size.place);
    judge_words(words_above_size_line_);
    return;
  }

  skip_as_titles(words_above_size_line_);
  if (format_.player_field && !size.columns) {
    // One number above a player's field may be the rows to clear, so the game has to judge it.
    grid.height = size.rows;
    grid.height_line = size.place;
  } else {
    check_size(size, grid);
  }
}

}  // namespace settle::text
