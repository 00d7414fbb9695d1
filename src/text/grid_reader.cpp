#include "text/grid_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"
#include "text/heading.hpp"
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
  if (fields.empty() || fields.size() > 2 || !parse_natural(fields[0]) || !parse_natural(fields.back())) return {};
  SizeLine size{*parse_natural(fields[0])};
  if (fields.size() == 2) size.columns = parse_natural(fields[1]);
  const std::string cells = std::string(fields[0]) + std::string(size.columns ? fields[1] : "");
  if (plain && all_are(cells, is_bit) && (!size.columns || cells.size() == 2)) size.as_row = cells;
  // A long run of bits with one slip is a mistyped row, not a size, and no size starts with 0.
  constexpr std::size_t kMostDigits = 8;
  if (!size.columns && any_is(cells, is_bit) && (cells.size() > kMostDigits || cells[0] == '0')) return {};
  return size;
}

class GridReader {
 public:
  GridReader(Scanner& scanner, const GridFormat& format)
      : scanner_(scanner), format_(format), rows_(scanner, format), skipped_(scanner) {}

  Grid read() {
    while (scanner_.peek() != kEnd) {
      if (rows_.started() && !literal_) rows_.read_clean_lines();
      read_line();
    }
    judge_words();
    judge_size_line();
    if (first_title_ && !literal_ && has_letters()) {
      throw InputError("above a board with letters this line counts as a row, but it is not one",
                       "if it is a title, remove it", *first_title_);
    }
    skipped_.report({fault_});
    return std::move(rows_.grid());
  }

 private:
  void read_line() {
    scanner_.skip_while([&](int code) { return is_blank(code) || (literal_ && is_separator(code)); });
    if (scanner_.accept('\n') || scanner_.peek() == kEnd) return;
    const bool after_rows = rows_.started() || size_line_;
    if ((!after_rows || scanner_.peek() == '`') && skipped_.skip_decoration()) return;
    if (after_rows && skipped_.skip_published_answer()) return;
    if (literal_) scanner_.fail_expecting("nothing after the board's closing bracket");
    if (!rows_.started() && read_heading()) return;
    rows_.read_line();
    scanner_.accept('\n');
  }

  /// Returns false if the line is a row.
  bool read_heading() {
    const std::string line = scanner_.line_ahead();
    if (read_literal(line)) return true;
    const std::vector<std::string_view> fields = split_fields(line);
    const Spot spot = scanner_.spot();
    if (auto size = size_line_ ? std::nullopt : parse_size_line(line)) {
      size->place = scanner_.place(spot);
      hold_size_line(std::move(*size));
    } else if (fields.size() == 1 && all_are(fields[0], is_letter)) {
      constexpr std::size_t kMostWords = 8;
      if (word_likeness(fields[0]) == WordLikeness::kNone || words_.size() == kMostWords) return false;
      words_.push_back({std::string(fields[0]), scanner_.place(spot)});
    } else if (!size_line_ && is_title(line)) {
      skip_title({line, scanner_.place(spot)});
    } else {
      return false;
    }
    scanner_.skip_rest_of_line();
    return true;
  }

  /// The literal may follow a label, as in: board = {"#.", "##"}
  bool read_literal(const std::string& line) {
    const std::size_t bracket = line.find_first_of("{[");
    if (bracket == std::string::npos || contains(format_.symbols, line[bracket])) return false;
    const std::size_t inside = line.find_first_not_of(" \t", bracket + 1);
    if (inside != std::string::npos && !contains("\"[{", line[inside]))
      return bracket == 0 && !is_title(line) && start_literal();
    if (bracket != 0) {
      if (!is_title(line.substr(0, bracket))) return false;
      skipped_.add(line.substr(0, bracket), scanner_.spot().line);
      scanner_.skip_while([](int code) { return code != '{' && code != '['; });
    }
    return start_literal();
  }

  bool start_literal() {
    skip_words_as_titles();
    rows_.read_literal();
    literal_ = true;
    return true;
  }

  void hold_size_line(SizeLine size) {
    if (size.as_row.empty() && (size.rows > format_.largest.rows || size.columns > format_.largest.columns)) {
      throw InputError(formatted("read as the board's size, this line is past the limit of {} rows and {} columns",
                                 format_.largest.rows, format_.largest.columns),
                       "if it is a row: " + format_.symbols_mend, size.place, {format_.symbols_fault});
    }
    skip_words_as_titles();
    size_line_ = std::move(size);
  }

  void skip_title(const HeldLine& title) {
    if (!first_title_) first_title_ = title.place;
    skipped_.add(title.text, title.place.line);
  }

  void skip_words_as_titles() {
    for (const HeldLine& word : std::exchange(words_, {})) skip_title(word);
  }

  std::string_view palette() { return rows_.started() ? std::string_view(rows_.grid().cells->palette()) : ""; }
  bool has_letters() { return format_.lettered || any_is(palette(), format_.counts_as_letter); }

  bool is_title_word(const std::string& word) {
    if (!rows_.started() || has_letters()) return false;
    if (any_is(palette(), is_bit) || !is_letter_accepted()) return true;
    const std::size_t width = rows_.grid().cells->columns();
    const bool has_boxes = contains(palette(), '#');
    if (word_likeness(word) == WordLikeness::kPlainly) return word.size() != width || has_boxes;
    return has_boxes && (word.size() > width + 1 || word.size() + 1 < width);
  }

  bool is_letter_accepted() const { return any_is(format_.symbols, is_letter); }

  void judge_words() {
    for (; !words_.empty(); words_.pop_back()) {
      const HeldLine& word = words_.back();
      if (!is_title_word(word.text)) {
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
    if (size.as_row.size() != cells.columns() || (!of_bits && any_is(palette(), cannot_join_bits))) return false;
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
    if (size.rows == rows && size.columns.value_or(columns) == columns) return;
    throw InputError(formatted("the size line says {}{}, but the board has {} of {}", counted(size.rows, "row"),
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
  /// For the note on skipped lines.
  Fault fault_ = Fault::kOther;
};

}  // namespace

Grid read_grid(Scanner& scanner, const GridFormat& format) { return GridReader(scanner, format).read(); }

}  // namespace settle::text
