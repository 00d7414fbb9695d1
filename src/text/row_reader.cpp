#include "text/row_reader.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::text {
namespace {

bool is_one_of(int code, std::string_view symbols) {
  return code > 0 && code < 0x80 && contains(symbols, static_cast<char>(code));
}

constexpr std::string_view kClosingBrackets = "]})";

bool accept_closing_bracket(Scanner& scanner) {
  if (!is_one_of(scanner.peek(), kClosingBrackets)) return false;
  scanner.advance();
  return true;
}

}  // namespace

void RowReader::read_clean_lines(std::size_t most_rows) {
  // A bare row under a spreadsheet's rows, or under indented ones, needs the checks of the general
  // path.
  if (!grid_.cells || !sheet_.empty() ||
      (first_margin_ && first_margin_->spaces + first_margin_->commas != 0)) {
    return;
  }
  bits::SymbolGrid& cells = *grid_.cells;
  const std::size_t width = cells.columns();
  while (rows_ < std::min(most_rows, format_.largest.rows) && scanner_.spot().column == 1) {
    const std::string_view bytes = scanner_.buffered();
    if (bytes.size() <= width) {
      if (contains(bytes, '\n') || !scanner_.read_more()) return;
      continue;
    }
    const std::string_view row = bytes.substr(0, width);
    const std::size_t line_end = bytes[width] == '\n' ? 1 : 2;
    if (line_end == 2 && bytes.substr(width, 2) != "\r\n") return;
    if ((format_.fault_of_row && !format_.fault_of_row(row).empty()) || !cells.append_row(row)) {
      return;
    }
    scanner_.skip_lines(width + line_end, 1);
    ++rows_;
  }
}

bool RowReader::read_line(Gap indent) {
  for (bool after_slash = false;; after_slash = true) {
    const Spot start = scanner_.spot();
    read_row("/\n", after_slash ? Gap{} : indent);
    if (row_.empty() && scanner_.peek() == '/') {
      scanner_.fail(start, "there is no row before this '/'");
    }
    if (!scanner_.accept('/')) return !after_slash || !row_.empty();
    scanner_.skip_while(is_blank);
  }
}

void RowReader::suspect_spaces(const Spot& spot) {
  if (!suspect_spaces_ && !spells_empty()) suspect_spaces_ = scanner_.place(spot);
}

void RowReader::take_blank_line(Gap gap) {
  const std::size_t separators = gap.commas != 0 ? gap.commas : gap.tabs;
  if (separators == 0 && gap.spaces > 1) suspect_spaces(scanner_.spot());
  if (separators == 0 || separators > format_.largest.columns ||
      sheet_.size() > format_.largest.rows) {
    return;
  }
  sheet_.push_back(
      {std::string(separators + 1, kBlankField), gap.commas != 0, scanner_.place(scanner_.spot())});
}

RowReader::Gap RowReader::skip_gap(std::string_view closers, Gap gap) {
  for (int code = scanner_.peek();
       (is_separator(code) || code == '\n') && !is_one_of(code, closers); code = scanner_.peek()) {
    if (code == ' ' || code == '\n') ++gap.spaces;
    if (code == '\t') ++gap.tabs;
    if (code == ',' || code == ';') ++gap.commas;
    scanner_.advance();
  }
  return gap;
}

/// Where rows are written with X and _, a '#' that stands apart from them or before other text
/// starts a comment.
bool RowReader::skip_comment(const Gap& gap) {
  if (!format_.player_field || scanner_.peek() != '#' || contains(seen_, '#') ||
      seen_.find_first_of("X_") == std::string::npos) {
    return false;
  }
  const auto suits_row = [&](char symbol) {
    return contains(format_.symbols, symbol) || is_separator(symbol) || symbol == '/';
  };
  const bool stands_apart =
      row_.empty() ? scanner_.line_ahead().starts_with("# ") : gap.spaces + gap.tabs != 0;
  if (!stands_apart && all_are(scanner_.line_ahead(), suits_row)) return false;
  scanner_.skip_while([](int code) { return code != '\n'; });
  ended_in_comment_ = true;
  return true;
}

void RowReader::check_even(const std::vector<Gap>& gaps, const Spot& start) {
  const auto separators = [](const Gap& gap) { return gap.commas + gap.tabs; };
  for (const Gap& gap : gaps) {
    if (separators(gap) > 1) {
      scanner_.fail(start, "this row has a blank field", "write '.' for an empty cell");
    }
    if (separators(gap) != separators(gaps[0]) ||
        (separators(gap) == 0 && gap.spaces != gaps[0].spaces)) {
      scanner_.fail(start, "the cells of this row are not evenly separated",
                    "write '.' for an empty cell, and put '/' or a line break between rows");
    }
  }
}

bool RowReader::spells_empty() const {
  return seen_.find_first_of(format_.empties) != std::string::npos;
}

void RowReader::flush_sheet() {
  if (sheet_.empty()) return;
  std::vector<SheetRow> sheet = std::exchange(sheet_, {});
  const char empty =
      contains(seen_, '1') && contains(format_.empties, '0') ? '0' : format_.empties[0];
  const Blanks blanks = resolve_blanks(sheet, spells_empty(), empty);
  if (spaced_ && !spells_empty()) grid_.is_sheet_without_empties = true;
  if (blanks == Blanks::kMargin) grid_.had_margin = true;
  if (blanks == Blanks::kEmptyCells && !contains(seen_, empty)) {
    seen_ += empty;
    grid_.sightings.push_back(sheet[0].end);
  }
  for (const SheetRow& row : sheet) add_row(row.fields, false, [&] { return row.end; });
  rows_ = grid_.cells ? grid_.cells->rows() : 0;
  if (blanks == Blanks::kNoneThatMatter || !started()) return;
  scanner_.note(
      escape(scanner_.name()) +
      (blanks == Blanks::kMargin
           ? ": skipped the blank fields around the board; write '.' where they are empty cells"
           : ": read blank fields as empty cells"));
}

void RowReader::finish() {
  if (!started() && !sheet_.empty() && sheet_[0].has_commas && !format_.player_field) {
    throw InputError("every field here is blank", "write '.' for an empty cell", sheet_[0].end);
  }
  flush_sheet();
  if (started() && suspect_spaces_ && !spells_empty()) {
    throw InputError(
        "no cell is written as empty, so the spaces here could be empty cells or mean nothing",
        "write '.' for an empty cell, or remove the spaces", *suspect_spaces_);
  }
}

void RowReader::take_cell(int code) {
  if (!is_one_of(code, seen_)) {
    if (!is_one_of(code, format_.symbols)) {
      scanner_.fail(scanner_.spot(), scanner_.describe_next() + " is not a cell",
                    format_.symbols_mend, {format_.symbols_fault});
    }
    seen_ += static_cast<char>(code);
    grid_.sightings.push_back(scanner_.place(scanner_.spot()));
  }
  if (row_.size() == format_.largest.columns) {
    scanner_.fail(scanner_.spot(),
                  "this row is past the limit of " + counted(format_.largest.columns, "column"));
  }
  row_ += static_cast<char>(code);
  scanner_.advance();
}

void RowReader::read_row(std::string_view closers, Gap margin) {
  row_.clear();
  gaps_.clear();
  ended_in_comment_ = false;
  const auto at_end = [&](const Gap& gap) {
    return scanner_.peek() == kEnd || is_one_of(scanner_.peek(), closers) || skip_comment(gap);
  };
  margin = skip_gap(closers, margin);
  if (at_end(margin)) return closers[0] == '/' ? take_blank_line(margin) : void();

  const Spot start = scanner_.spot();
  Spot end;
  do {
    take_cell(scanner_.peek());
    end = scanner_.spot();
    gaps_.push_back(skip_gap(closers, {}));
  } while (!at_end(gaps_.back()));
  ++rows_;
  finish_row(closers, margin, start, end);
}

void RowReader::suspect_edges(const Gap& margin, const Gap& tail, const Spot& start,
                              const Spot& end) {
  if (margin.spaces != 0) suspect_spaces(start);
  // A comment stands apart from its row, and a '/' may.
  const bool ends_text = ends_line(scanner_.peek()) || scanner_.peek() == '"';
  if (ends_text && tail.spaces != 0 && !ended_in_comment_) suspect_spaces(end);
}

void RowReader::finish_row(std::string_view closers, Gap margin, Spot start, Spot end) {
  const bool is_line = closers[0] == '/';
  const bool has_commas =
      margin.commas != 0 ||
      std::any_of(gaps_.begin(), gaps_.end(), [](const Gap& gap) { return gap.commas != 0; });
  const auto separators = [&](const Gap& gap) { return has_commas ? gap.commas : gap.tabs; };
  const Gap tail = gaps_.back();
  gaps_.pop_back();

  if (!first_margin_) first_margin_ = margin;
  const bool has_fields =
      (has_commas || margin.tabs + tail.tabs != 0 || !gaps_.empty() ||
       (!sheet_.empty() && !grid_.cells)) &&
      std::all_of(gaps_.begin(), gaps_.end(), [&](const Gap& gap) { return separators(gap) != 0; });
  if (is_line && has_fields) {
    if (rows_ > format_.largest.rows) {
      scanner_.fail(start,
                    "the board is past the limit of " + counted(format_.largest.rows, "row"));
    }
    spaced_ = spaced_ || !gaps_.empty();
    std::string fields(separators(margin), kBlankField);
    for (std::size_t cell = 0; cell < row_.size(); ++cell) {
      fields.append(1, row_[cell])
          .append(cell < gaps_.size() ? separators(gaps_[cell]) - 1 : separators(tail),
                  kBlankField);
    }
    return sheet_.push_back({std::move(fields), has_commas, scanner_.place(end)});
  }

  check_even(gaps_, start);
  if (margin.commas != first_margin_->commas) {
    scanner_.fail(start, "this row starts in another field than the rows above",
                  "write '.' for an empty cell");
  }
  const bool has_spaces = !gaps_.empty() && gaps_[0].spaces != 0 && separators(gaps_[0]) == 0;
  spaced_ = spaced_ || has_spaces || (!gaps_.empty() && separators(gaps_[0]) != 0);
  // Whoever writes 1 for a box writes 0 for an empty cell, so spaces between ones only separate
  // them.
  if (has_spaces && !all_are(row_, is_bit)) suspect_spaces(start);
  const bool is_list_of_cells = !is_line && closers[0] != '"';
  if (!is_list_of_cells) suspect_edges(margin, tail, start, end);
  flush_sheet();
  add_row(row_, false, [&] { return scanner_.place(end); });
  rows_ = grid_.cells->rows();
}

template <class Where>
void RowReader::add_row(const std::string& row, bool on_top, const Where& where) {
  if (!grid_.cells) {
    grid_.cells.emplace(row.size());
    const std::uint64_t most_rows =
        (format_.is_one_of_many ? 0 : scanner_.size_hint()) / (row.size() + 1) + 1;
    grid_.cells->reserve_rows(
        static_cast<std::size_t>(std::min<std::uint64_t>(most_rows, format_.largest.rows)));
  }
  bits::SymbolGrid& cells = *grid_.cells;
  if (row.size() != cells.columns()) {
    throw InputError(formatted("this row has {}, but the {} {}", counted(row.size(), "cell"),
                               on_top ? "next has" : "first has", cells.columns()),
                     on_top ? "give every row the same length; if the line is a title, remove it"
                            : "give every row the same length",
                     where());
  }
  if (cells.rows() == format_.largest.rows) {
    throw InputError("the board is past the limit of " + counted(format_.largest.rows, "row"), {},
                     where());
  }
  if (const std::string fault = format_.fault_of_row ? format_.fault_of_row(row) : "";
      !fault.empty()) {
    throw InputError(fault, {}, where());
  }
  while (cells.palette().size() < seen_.size()) cells.add_symbol(seen_[cells.palette().size()]);
  cells.insert_row(on_top ? 0 : cells.rows(), row);
}

void RowReader::prepend(const std::string& row, const Place& place) {
  add_text_row(row, true, place);
}
void RowReader::read_text_row(const std::string& row, const Place& place) {
  add_text_row(row, false, place);
}

void RowReader::add_text_row(const std::string& row, bool on_top, const Place& place) {
  if (row.empty()) throw InputError("a row has no cells", {}, place);
  for (const char symbol : row) {
    if (!contains(format_.symbols, symbol)) {
      throw InputError(quote(symbol) + " is not a cell", format_.symbols_mend, place,
                       {format_.symbols_fault});
    }
    if (contains(seen_, symbol)) continue;
    seen_ += symbol;
    grid_.sightings.push_back(place);
  }
  if (row.size() > format_.largest.columns) {
    throw InputError("this row is past the limit of " + counted(format_.largest.columns, "column"),
                     {}, place);
  }
  add_row(row, on_top, [&] { return place; });
  ++rows_;
}

void RowReader::read_literal_row() {
  const Spot start = scanner_.spot();
  if (scanner_.accept('"')) {
    read_row("\"\n", {});
    if (!scanner_.accept('"')) scanner_.fail_expecting("a closing quote");
  } else if (opens_literal(scanner_.peek())) {
    scanner_.advance();
    read_row(kClosingBrackets, {});
    if (!accept_closing_bracket(scanner_)) scanner_.fail_expecting("a closing bracket");
  } else {
    scanner_.fail_expecting("a quoted row or a closing bracket",
                            R"(write the board like {"#.", "##"})");
  }
  if (row_.empty()) scanner_.fail(start, "this row has no cells", "write '.' for an empty cell");
}

void RowReader::read_literal() {
  if (opens_literal(scanner_.peek())) scanner_.advance();
  while (true) {
    scanner_.skip_while(
        [](int code) { return (is_separator(code) && code != '"') || code == '\n'; });
    if (accept_closing_bracket(scanner_)) return;
    read_literal_row();
  }
}

}  // namespace settle::text
