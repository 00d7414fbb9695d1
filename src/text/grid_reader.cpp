#include "text/grid_reader.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "text/heading.hpp"
#include "text/json_object.hpp"
#include "text/title_words.hpp"

namespace settle::text {
namespace {

/// A line above the rows whose meaning depends on them, so it is judged once they have been read.
struct HeldLine {
  std::string text;
  Place place;
};

struct SizeLine {
  std::uint64_t rows = 0;
  std::optional<std::uint64_t> columns{};
  /// Its cells, if it could also be a row of 0 and 1.
  std::string as_row{};
  Place place{};
};

std::optional<SizeLine> parse_size_line(std::string_view line) {
  std::vector<std::string_view> fields = split_fields(line);
  const bool plain = !contains(line, 'x');
  if (fields.size() == 3 && fields[1] == "x") fields.erase(fields.begin() + 1);
  if (const std::size_t cross = fields.size() == 1 ? fields[0].find('x') : std::string::npos;
      cross != std::string::npos) {
    fields = {fields[0].substr(0, cross), fields[0].substr(cross + 1)};
  }
  if (fields.empty() || fields.size() > 2 || !parse_natural(fields[0]) ||
      !parse_natural(fields.back())) {
    return {};
  }
  SizeLine size{*parse_natural(fields[0])};
  if (fields.size() == 2) size.columns = parse_natural(fields[1]);
  const std::string cells = std::string(fields[0]) + std::string(size.columns ? fields[1] : "");
  // With a blank field beside them, single bits are a spreadsheet's row.
  const auto separators =
      std::count_if(line.begin(), line.end(), [](char symbol) { return contains(",;\t", symbol); });
  if (plain && all_are(cells, is_bit) && cells.size() == fields.size() &&
      static_cast<std::size_t>(separators) >= fields.size()) {
    return {};
  }
  if (plain && all_are(cells, is_bit) && (!size.columns || cells.size() == 2)) size.as_row = cells;
  // A long run of bits with one slip is a mistyped row, not a size, and no size starts with 0.
  constexpr std::size_t kMostDigits = 8;
  if (!size.columns && any_is(cells, is_bit) && (cells.size() > kMostDigits || cells[0] == '0')) {
    return {};
  }
  return size;
}

/// A player's row has a gap, or else is too long for a word of piece letters. One slip does not
/// make it a title.
bool is_player_row(std::string_view line, const GridFormat& format) {
  constexpr std::size_t kLongRow = 8;
  // Spaces may stand for its gaps. That is refused, but as a row.
  if (line.starts_with('X') && line.find_first_not_of("TILJSZOX_. ") == std::string_view::npos) {
    return true;
  }
  if (line.size() >= kLongRow && line.find_first_not_of("TILJSZOXG_. ") == std::string_view::npos) {
    return true;
  }
  const std::string_view row = line.substr(0, line.find_first_of(" \t/,;"));
  const auto slips = std::count_if(row.begin(), row.end(),
                                   [&](char symbol) { return !contains(format.symbols, symbol); });
  const bool has_gap = row.find_first_of("._") != std::string_view::npos;
  if (slips == 0) {
    return has_gap || row.size() >= kLongRow ||
           (row.size() < line.size() && line[row.size()] == '/');
  }
  return slips == 1 && has_gap && row.size() >= kLongRow && !any_is(row, is_lower);
}

/// Where a literal may start in a line. Titles have round brackets too, so a tuple counts only at
/// the start of the line or after a '='.
std::size_t find_literal(const std::string& line) {
  const std::size_t first = line.find_first_of("{[(");
  if (first == std::string::npos || first == 0 || line[first] != '(') return first;
  const std::size_t before = line.find_last_not_of(" \t", first - 1);
  const bool is_assigned = before != std::string::npos && line[before] == '=';
  return is_assigned ? first : line.find_first_of("{[");
}

class GridReader {
 public:
  GridReader(Scanner& scanner, const GridFormat& format)
      : scanner_(scanner), format_(format), rows_(scanner, format), skipped_(scanner) {}

  Grid read() {
    while (!ended_ && scanner_.peek() != kEnd) read_line();
    rows_.finish();
    refuse_two_blocks();
    judge_words();
    judge_size_line();
    if (first_title_ && !literal_ && has_letters()) {
      throw InputError("above a board with letters this line counts as a row, but it is not one",
                       "if it is a title, remove it", *first_title_);
    }
    if (!literal_) rows_.grid().title = first_title_;
    skipped_.report({fault_});
    return std::move(rows_.grid());
  }

 private:
  RowReader::Gap skip_indent() {
    RowReader::Gap indent;
    scanner_.skip_while([&](int code) {
      if (is_blank(code)) ++(code == ' ' ? indent.spaces : indent.tabs);
      return is_blank(code) || (literal_ && is_separator(code));
    });
    return indent;
  }

  void read_line() {
    const RowReader::Gap indent = skip_indent();
    if (ends_line(scanner_.peek())) return read_blank_line(indent);
    const bool after_rows = rows_.started() || size_line_;
    const bool is_fence = scanner_.peek() == '`';
    if ((!after_rows || is_fence) && skipped_.skip_decoration()) {
      if (is_fence && rows_.started()) close();
      return;
    }
    if ((after_rows || format_.is_one_of_many) &&
        skipped_.skip_published_answer(format_.is_one_of_many)) {
      if (after_rows) close();
      return;
    }
    if (literal_ && !opens_literal(scanner_.peek())) {
      scanner_.fail_expecting("nothing after the board's closing bracket");
    }
    if (closed_) fail_at_second_board();
    if (!rows_.started() && read_heading(indent)) return;
    if (has_all_rows() && format_.is_one_of_many &&
        (format_.is_first_of_pair || parse_size_line(scanner_.line_ahead()))) {
      return close();
    }
    read_rows(indent);
  }

  void read_blank_line(RowReader::Gap indent) {
    if (!literal_) rows_.take_blank_line(indent);
    scanner_.accept('\n');
    if (!rows_.started() || (indent.tabs != 0 && rows_.may_be_sheet())) return;
    after_blank_line_ = true;
    if (!format_.is_one_of_many || (stated_rows() && !has_all_rows())) return;
    rows_.grid().is_row_before_blank_line = rows_.rows() == 1 && !stated_rows() && !closed_;
    close();
  }

  void read_rows(RowReader::Gap indent) {
    const std::size_t before = rows_.rows();
    const bool goes_on = std::exchange(line_goes_on_, false);
    if (has_slash_board_ && contains(scanner_.line_ahead(), '/')) fail_at_second_board();
    const Spot start = scanner_.spot();
    line_goes_on_ = !rows_.read_line(indent);
    // The line may have held only a comment or blank fields.
    const bool has_rows = rows_.rows() > before;
    if (has_rows && after_blank_line_ && !second_block_) second_block_ = scanner_.place(start);
    scanner_.accept('\n');
    if (!has_rows) return;
    const bool follows_row = before != 0 && !after_blank_line_;
    after_blank_line_ = false;
    const bool is_slash_board = rows_.rows() > before + 1 && !line_goes_on_;
    if (is_slash_board) {
      has_slash_board_ = true;
      if (format_.is_one_of_many && (before == 0 || goes_on)) close();
    } else {
      rows_.read_clean_lines(format_.is_one_of_many ? stated_rows().value_or(SIZE_MAX) : SIZE_MAX);
    }
    if (follows_row || rows_.rows() > before + 1) has_adjacent_rows_ = true;
  }

  /// No more rows can belong to this board.
  void close() {
    closed_ = true;
    ended_ = format_.is_one_of_many;
  }

  Diagnosis several_boards() const {
    return {format_.player_field ? Fault::kOther : Fault::kSeveralBoards};
  }

  [[noreturn]] void fail_at_second_board() {
    scanner_.fail(scanner_.spot(), "a second board starts here", "give one board",
                  several_boards());
  }

  /// Blank lines may stand in one board only if all its rows stand apart, or if a size line says
  /// how many there are. A player's height line is no size line: it gives the rows to clear.
  void refuse_two_blocks() const {
    const bool is_sized = stated_rows() && !format_.player_field;
    if (!second_block_ || !has_adjacent_rows_ || is_sized) return;
    throw InputError("a blank line stands above this row, so a second board may start here",
                     "if it is all one board, remove the blank line", *second_block_,
                     several_boards());
  }

  std::optional<std::size_t> stated_rows() const {
    if (!size_line_ || !size_line_->as_row.empty()) return std::nullopt;
    return static_cast<std::size_t>(size_line_->rows);
  }
  bool has_all_rows() const {
    return rows_.started() && rows_.rows() >= stated_rows().value_or(SIZE_MAX);
  }

  /// Returns false if the line is a row.
  bool read_heading(RowReader::Gap indent) {
    std::string line = scanner_.line_ahead();
    if (read_literal(line)) return true;
    if (format_.player_field) {
      if (is_digit(line[0]) && !is_bit(line[0])) line = line.substr(0, line.find('#'));
      if (is_bit(line[0])) line = line.substr(0, std::min(line.find(" #"), line.find("\t#")));
      if (is_player_row(line, format_)) return false;
    }
    const std::vector<std::string_view> fields = split_fields(line);
    const Spot spot = scanner_.spot();
    if (auto size =
            size_line_ ? std::nullopt : parse_size_line(std::string(indent.tabs, '\t') + line)) {
      size->place = scanner_.place(spot);
      hold_size_line(std::move(*size));
    } else if (fields.size() == 1 && all_are(fields[0], is_letter)) {
      constexpr std::size_t kMostWords = 8;
      if (word_likeness(fields[0]) == WordLikeness::kNone || words_.size() == kMostWords) {
        return false;
      }
      words_.push_back({std::string(fields[0]), scanner_.place(spot)});
    } else if (is_markdown_heading(line) ||
               (format_.player_field && line[0] == '#' && is_title(line.substr(1)))) {
      skipped_.add(line, spot.line);
      keep_heading(line);
    } else if (!size_line_ && is_title(line)) {
      skip_title({line, scanner_.place(spot)});
    } else {
      return false;
    }
    rows_.forget_blank_lines();
    scanner_.skip_rest_of_line();
    return true;
  }

  /// The literal may follow a label, as in: board = {"#.", "##"}
  bool read_literal(const std::string& line) {
    const std::size_t bracket = find_literal(line);
    if (bracket == std::string::npos || contains(format_.symbols, line[bracket])) return false;
    const std::size_t inside = line.find_first_not_of(" \t", bracket + 1);
    if (inside != std::string::npos && line[inside] != '"' && !opens_literal(line[inside])) {
      return bracket == 0 && !is_title(line) && start_literal();
    }
    if (bracket != 0) {
      if (!is_title(line.substr(0, bracket))) return false;
      skipped_.add(line.substr(0, bracket), scanner_.spot().line);
      scanner_.skip_while([&](int code) { return code != line[bracket]; });
    }
    return start_literal();
  }

  bool start_literal() {
    skip_words_as_titles();
    if (const std::optional<JsonObject> object = read_json_object(scanner_)) {
      for (const std::string& row : object->list("board")) rows_.read_text_row(row, object->place);
    } else {
      rows_.read_literal();
    }
    literal_ = true;
    if (rows_.started()) close();
    return true;
  }

  void hold_size_line(SizeLine size) {
    if (size.as_row.empty() &&
        (size.rows > format_.largest.rows || size.columns > format_.largest.columns)) {
      throw InputError(
          formatted(
              "read as the board's size, this line is past the limit of {} rows and {} columns",
              format_.largest.rows, format_.largest.columns),
          "if it is a row: " + format_.symbols_mend, size.place, {format_.symbols_fault});
    }
    skip_words_as_titles();
    size_line_ = std::move(size);
  }

  void skip_title(const HeldLine& title) {
    if (!first_title_) first_title_ = title.place;
    skipped_.add(title.text, title.place.line);
    keep_heading(title.text);
  }

  void keep_heading(const std::string& line) {
    constexpr std::size_t kMostHeadings = 20;
    std::vector<std::string>& headings = rows_.grid().headings;
    if (headings.size() < kMostHeadings) headings.push_back(line);
  }

  void skip_words_as_titles() {
    for (const HeldLine& word : std::exchange(words_, {})) skip_title(word);
  }

  std::string_view palette() {
    return rows_.started() ? std::string_view(rows_.grid().cells->palette()) : "";
  }
  bool has_letters() { return format_.lettered || any_is(palette(), format_.counts_as_letter); }

  bool is_title_word(const std::string& word) {
    if (!rows_.started() || has_letters()) return false;
    if (any_is(palette(), is_bit) || !is_letter_accepted()) return true;
    const std::size_t width = rows_.grid().cells->columns();
    const bool has_boxes = contains(palette(), '#');
    if (word_likeness(word) == WordLikeness::kPlainly) return word.size() != width || has_boxes;
    return has_boxes && (word.size() > width + 1 || word.size() + 1 < width);
  }

  bool is_letter_accepted() const {
    return !format_.player_field && any_is(format_.symbols, is_letter);
  }

  /// Small letters are colours, but above a board of capitals "Level" is as likely a title.
  void refuse_doubtful_title(const HeldLine& word) {
    const bool is_of_capitals = any_is(palette(), is_upper) && !any_is(palette(), is_lower);
    if (!is_of_capitals || !any_is(word.text, is_lower) ||
        word_likeness(word.text) != WordLikeness::kPlainly) {
      return;
    }
    if (word.text.size() != rows_.grid().cells->columns() ||
        contains(format_.named_symbols, word.text[0])) {
      return;
    }
    // "Xooo" is two colours, and no word.
    if (std::set(word.text.begin(), word.text.end()).size() < 3) return;
    throw InputError("this line could be a title, or a row of colours",
                     "if it is a title, remove it", word.place,
                     {Fault::kTitleInDoubt, {word.text.substr(0, 1)}});
  }

  void judge_words() {
    for (; !words_.empty(); words_.pop_back()) {
      const HeldLine& word = words_.back();
      if (!is_title_word(word.text)) {
        refuse_doubtful_title(word);
        rows_.prepend(word.text, word.place);
      } else if (word.text.size() == rows_.grid().cells->columns() && contains(palette(), '#') &&
                 is_letter_accepted()) {
        skip_title(word);
        fault_ = Fault::kTitleAssumed;
      } else {
        skip_title(word);
      }
    }
  }

  bool size_line_is_row() {
    const SizeLine& size = *size_line_;
    if (size.as_row.empty() || literal_) return false;
    if (!rows_.started()) return true;
    const bits::SymbolGrid& cells = *rows_.grid().cells;
    const auto cannot_join_bits = [&](char symbol) {
      return format_.counts_as_letter(symbol) || (symbol == '#' && !format_.lettered);
    };
    const bool of_bits = any_is(palette(), is_bit);
    if (size.as_row.size() != cells.columns() ||
        (!of_bits && any_is(palette(), cannot_join_bits))) {
      return false;
    }
    // A row would be spaced like the others, and "1" above dots is far likelier a size.
    const bool out_of_style = (rows_.spaced() && !size.columns) || !of_bits;
    return !out_of_style || size.rows != cells.rows();
  }

  void judge_size_line() {
    if (!size_line_) return;
    const SizeLine& size = *size_line_;
    if (size_line_is_row()) return rows_.prepend(size.as_row, size.place);
    const std::size_t rows = rows_.started() ? rows_.grid().cells->rows() : 0;
    const std::size_t columns = rows_.started() ? rows_.grid().cells->columns() : 0;
    if (format_.player_field && !size.columns) {
      rows_.grid().height = size.rows;
      rows_.grid().height_line = size.place;
      return;
    }
    if (size.rows == rows && size.columns.value_or(columns) == columns) return;
    throw InputError(
        formatted("the size line says {}{}, but the board has {} of {}", counted(size.rows, "row"),
                  size.columns ? " of " + counted(*size.columns, "cell") : "", counted(rows, "row"),
                  counted(columns, "cell")),
        "correct the line or remove it; if it is a row, spell it like the others", size.place);
  }

  Scanner& scanner_;
  const GridFormat& format_;
  RowReader rows_;
  SkippedLines skipped_;
  std::vector<HeldLine> words_;
  std::optional<SizeLine> size_line_;
  std::optional<Place> first_title_;
  bool literal_ = false;
  bool closed_ = false;
  bool ended_ = false;
  bool has_slash_board_ = false;
  bool line_goes_on_ = false;
  bool after_blank_line_ = false;
  bool has_adjacent_rows_ = false;
  /// The first row that follows rows and a blank line.
  std::optional<Place> second_block_;
  /// For the note on skipped lines.
  Fault fault_ = Fault::kOther;
};

}  // namespace

Grid read_grid(Scanner& scanner, const GridFormat& format) {
  return GridReader(scanner, format).read();
}

}  // namespace settle::text
