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

}  // namespace

void RowReader::read_clean_lines() {
  // Under rows with a margin, a bare row is an error, which `check_margin` must see.
  if (leading_commas_ != 0) return;
  bits::SymbolGrid& cells = *grid_.cells;
  const std::size_t width = cells.columns();
  while (cells.rows() < format_.largest.rows && scanner_.spot().column == 1) {
    const std::string_view bytes = scanner_.buffered();
    if (bytes.size() <= width) {
      if (!scanner_.read_more()) return;
      continue;
    }
    const std::string_view row = bytes.substr(0, width);
    const std::size_t line_end = bytes[width] == '\n' ? 1 : 2;
    if (line_end == 2 && bytes.substr(width, 2) != "\r\n") return;
    if ((format_.fault_of_row && !format_.fault_of_row(row).empty()) || !cells.append_row(row)) return;
    scanner_.skip_lines(width + line_end, 1);
  }
}

void RowReader::read_line() {
  do {
    const Spot start = scanner_.spot();
    read_row("/\n");
    if (row_.empty() && scanner_.peek() == '/') scanner_.fail(start, "there is no row before this '/'");
  } while (scanner_.accept('/'));
}

RowReader::Gap RowReader::skip_gap(std::string_view closers) {
  Gap gap;
  for (int code = scanner_.peek(); (is_separator(code) || code == '\n') && !is_one_of(code, closers);
       code = scanner_.peek()) {
    if (code == '"') {
      ++gap.quotes;
    } else {
      ++(code == ' ' || code == '\n' ? gap.spaces : gap.delimiters);
    }
    scanner_.advance();
  }
  return gap;
}

void RowReader::check_gap(const Gap& gap, const Gap& first_gap) {
  if (gap.delimiters > 1) {
    scanner_.fail(scanner_.spot(), "the field before this cell is blank", "write '.' for an empty cell");
  }
  if (gap.delimiters != first_gap.delimiters || (gap.delimiters == 0 && gap.spaces != first_gap.spaces)) {
    scanner_.fail(scanner_.spot(), "the cells of this row are not evenly separated",
                  "write '.' for an empty cell, and put '/' or a line break between rows");
  }
}

/// A spreadsheet's margin is the same on every row. Anything else is blank cells, which would shift the row.
void RowReader::check_margin(const Gap& margin, bool has_comma) {
  const std::size_t commas = has_comma ? margin.delimiters : 0;
  if (leading_commas_.value_or(commas) != commas) {
    scanner_.fail(scanner_.spot(), "this row starts in another field than the rows above",
                  "write '.' for an empty cell");
  }
  leading_commas_ = commas;
}

void RowReader::take_cell(int code) {
  if (!is_one_of(code, seen_)) {
    if (!is_one_of(code, format_.symbols)) {
      scanner_.fail(scanner_.spot(), scanner_.describe_next() + " is not a cell", format_.symbols_mend,
                    {format_.symbols_fault});
    }
    seen_ += static_cast<char>(code);
    grid_.sightings.push_back(scanner_.place(scanner_.spot()));
  }
  if (row_.size() == format_.largest.columns) {
    scanner_.fail(scanner_.spot(), "this row is past the limit of " + counted(format_.largest.columns, "column"));
  }
  row_ += static_cast<char>(code);
  scanner_.advance();
}

void RowReader::read_row(std::string_view closers) {
  row_.clear();
  const auto at_end = [&] { return scanner_.peek() == kEnd || is_one_of(scanner_.peek(), closers); };
  scanner_.skip_while([&](int code) { return is_blank(code) || (code == '"' && !is_one_of(code, closers)); });
  const bool has_comma = scanner_.peek() == ',' || scanner_.peek() == ';';
  const Gap margin = skip_gap(closers);
  if (at_end()) return;
  check_margin(margin, has_comma);
  Spot end = scanner_.spot();
  Gap first_gap;
  Gap gap;
  do {
    if (row_.size() == 1) first_gap = gap;
    if (!row_.empty()) check_gap(gap, first_gap);
    take_cell(scanner_.peek());
    end = scanner_.spot();
    gap = skip_gap(closers);
  } while (!at_end());
  if (first_gap.spaces + first_gap.delimiters != 0) spaced_ = true;
  add_row(row_, false, [&] { return scanner_.place(end); });
}

template <class Where>
void RowReader::add_row(const std::string& row, bool on_top, const Where& where) {
  if (!grid_.cells) {
    grid_.cells.emplace(row.size());
    const std::uint64_t most_rows = scanner_.size_hint() / (row.size() + 1) + 1;
    grid_.cells->reserve_rows(static_cast<std::size_t>(std::min<std::uint64_t>(most_rows, format_.largest.rows)));
  }
  bits::SymbolGrid& cells = *grid_.cells;
  if (row.size() != cells.columns()) {
    throw InputError(
        formatted("this row has {}, but the {} {}", counted(row.size(), "cell"), on_top ? "next has" : "first has",
                  cells.columns()),
        on_top ? "give every row the same length; if the line is a title, remove it" : "give every row the same length",
        where());
  }
  if (cells.rows() == format_.largest.rows) {
    throw InputError("the board is past the limit of " + counted(format_.largest.rows, "row"), {}, where());
  }
  if (const std::string fault = format_.fault_of_row ? format_.fault_of_row(row) : ""; !fault.empty()) {
    throw InputError(fault, {}, where());
  }
  while (cells.palette().size() < seen_.size()) cells.add_symbol(seen_[cells.palette().size()]);
  cells.insert_row(on_top ? 0 : cells.rows(), row);
}

void RowReader::prepend(const std::string& row, const Place& place) {
  for (const char symbol : row) {
    if (!contains(format_.symbols, symbol))
      throw InputError(quote(symbol) + " is not a cell", format_.symbols_mend, place, {format_.symbols_fault});
    if (contains(seen_, symbol)) continue;
    seen_ += symbol;
    grid_.sightings.push_back(place);
  }
  if (row.size() > format_.largest.columns) {
    throw InputError("this row is past the limit of " + counted(format_.largest.columns, "column"), {}, place);
  }
  add_row(row, true, [&] { return place; });
}

void RowReader::read_literal_row() {
  const Spot start = scanner_.spot();
  if (scanner_.accept('"')) {
    read_row("\"\n");
    if (!scanner_.accept('"')) scanner_.fail_expecting("a closing quote");
  } else if (scanner_.accept('[') || scanner_.accept('{')) {
    read_row("]}");
    if (!scanner_.accept(']') && !scanner_.accept('}')) scanner_.fail_expecting("a closing bracket");
  } else {
    scanner_.fail_expecting("a quoted row or a closing bracket", R"(write the board like {"#.", "##"})");
  }
  if (row_.empty()) scanner_.fail(start, "this row has no cells");
}

void RowReader::read_literal() {
  if (!scanner_.accept('{')) scanner_.accept('[');
  while (true) {
    scanner_.skip_while([](int code) { return (is_separator(code) && code != '"') || code == '\n'; });
    if (scanner_.accept('}') || scanner_.accept(']')) return;
    read_literal_row();
  }
}

}  // namespace settle::text
