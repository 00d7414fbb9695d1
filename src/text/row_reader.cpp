// A row takes one of three paths into the grid.
//
//   #..#      A clean line is packed straight from the scanner's buffer.
//   # . . #   Any other row is read cell by cell, and the gaps between its cells must be alike.
//   #,,,#     A spreadsheet's row waits in `sheet_`, because what a blank field means depends on
//             all the rows.
//
// The first row always goes cell by cell, which gives the fast path its width and its symbols.
#include "text/row_reader.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include "base/ascii.hpp"
#include "base/format.hpp"
#include "base/quote.hpp"

namespace settle::text {
namespace {

/// `code` may be kEnd or past ASCII, and is then none of the symbols.
bool is_one_of(int code, std::string_view symbols) {
  return code > 0 && code < 0x80 && contains(symbols, static_cast<char>(code));
}

bool ends_row(int code, RowForm form) {
  switch (form) {
    case RowForm::kBare:
      return ends_line(code) || code == '/';
    case RowForm::kString:
      return ends_line(code) || code == '"';
    case RowForm::kList:
      break;
  }
  return code == kEnd || code == ']' || code == '}' || code == ')';
}

/// The number of a spreadsheet's separators in a gap. In a row with commas, a tab is only spacing.
std::size_t field_separators(const Gap& gap, bool row_has_commas) {
  return row_has_commas ? gap.commas : gap.tabs;
}

std::string too_many_rows(const GridFormat& format) {
  return "the board is past the limit of " + counted(format.largest.rows, "row");
}

std::string too_many_columns(const GridFormat& format) {
  return "this row is past the limit of " + counted(format.largest.columns, "column");
}

}  // namespace

std::string_view RowReader::palette() const {
  if (!grid_.cells) return {};
  return grid_.cells->palette();
}

void RowReader::read_clean_lines(std::size_t most_rows) {
  // Under a spreadsheet's rows or indented ones, even a clean row needs the general path's checks.
  const bool is_indented = first_margin_ && first_margin_->spaces + first_margin_->commas != 0;
  if (!grid_.cells || !sheet_.empty() || is_indented) return;

  bits::SymbolGrid& cells = *grid_.cells;
  const std::size_t width = cells.columns();
  while (rows_ < std::min(most_rows, format_.largest.rows) && scanner_.spot().column == 1) {
    const std::string_view bytes = scanner_.buffered();
    if (bytes.size() <= width) {
      if (contains(bytes, '\n')) return;
      const bool has_grown = scanner_.read_more();
      if (!has_grown) return;
      continue;
    }

    const std::size_t line_end_bytes = bytes[width] == '\n' ? 1 : 2;
    if (line_end_bytes == 2 && bytes.substr(width, 2) != "\r\n") return;
    const std::string_view row = bytes.substr(0, width);
    if (format_.fault_of_row && !format_.fault_of_row(row).empty()) return;

    const bool has_known_symbols = cells.append_row(row);
    if (!has_known_symbols) return;
    scanner_.skip_lines(width + line_end_bytes, 1);
    ++rows_;
  }
}

RowReader::LineEnd RowReader::read_line(Gap indent) {
  bool is_after_slash = false;
  while (true) {
    const Spot start = scanner_.spot();
    const std::size_t cells = read_row(RowForm::kBare, is_after_slash ? Gap{} : indent);
    if (scanner_.peek() != '/') {
      return is_after_slash && cells == 0 ? LineEnd::kSlash : LineEnd::kRow;
    }
    if (cells == 0) scanner_.fail(start, "there is no row before this '/'");

    scanner_.advance();
    scanner_.skip_while(is_blank);
    is_after_slash = true;
  }
}

std::size_t RowReader::read_row(RowForm form, Gap margin) {
  row_.clear();
  gaps_.clear();
  ended_in_comment_ = false;

  margin = skip_gap(form, margin);
  const Spot start = scanner_.spot();
  Spot end = start;
  Gap gap = margin;
  while (!ends_row(scanner_.peek(), form)) {
    if (format_.player_field && at_comment(gap)) {
      scanner_.skip_while([](int code) { return code != '\n'; });
      ended_in_comment_ = true;
      break;
    }
    if (!row_.empty()) gaps_.push_back(gap);
    take_cell(scanner_.peek());
    end = scanner_.spot();
    gap = skip_gap(form, {});
  }

  if (!row_.empty()) {
    finish_row(form, {.margin = margin, .tail = gap, .start = start, .end = end});
  } else if (form == RowForm::kBare) {
    take_blank_line(margin);
  }
  return row_.size();
}

/// Returns `gap` with the skipped separators added. Inside a list, a line end counts as a space.
Gap RowReader::skip_gap(RowForm form, Gap gap) {
  while (true) {
    const int code = scanner_.peek();
    if ((!is_separator(code) && code != '\n') || ends_row(code, form)) return gap;
    if (code == ' ' || code == '\n') ++gap.spaces;
    if (code == '\t') ++gap.tabs;
    if (code == ',' || code == ';') ++gap.commas;
    scanner_.advance();
  }
}

/// Among a player's rows of X and _, a '#' starts a comment if it stands apart from the cells, or
/// if what follows it cannot be cells. `gap` is what came just before.
bool RowReader::at_comment(const Gap& gap) {
  if (scanner_.peek() != '#' || contains(seen_, '#')) return false;
  if (!contains(seen_, 'X') && !contains(seen_, '_')) return false;

  const std::string rest = scanner_.line_ahead();
  const bool stands_apart = row_.empty() ? rest.starts_with("# ") : gap.spaces + gap.tabs != 0;
  const auto suits_row = [&](char symbol) {
    return contains(format_.symbols, symbol) || is_separator(symbol) || symbol == '/';
  };
  return stands_apart || !all_are(rest, suits_row);
}

void RowReader::take_cell(int code) {
  if (!is_one_of(code, seen_)) {
    if (!is_one_of(code, format_.symbols)) {
      scanner_.fail(scanner_.spot(), scanner_.describe_next() + " is not a cell",
                    format_.symbols_mend, {.fault = format_.symbols_fault});
    }
    seen_ += static_cast<char>(code);
    grid_.sightings.push_back(scanner_.place(scanner_.spot()));
  }
  if (row_.size() == format_.largest.columns) {
    scanner_.fail(scanner_.spot(), too_many_columns(format_));
  }

  row_ += static_cast<char>(code);
  scanner_.advance();
}

void RowReader::finish_row(RowForm form, const RowEdges& edges) {
  assert(gaps_.size() + 1 == row_.size());
  ++rows_;
  if (!first_margin_) first_margin_ = edges.margin;

  const auto has_comma = [](const Gap& gap) { return gap.commas != 0; };
  const bool has_commas = has_comma(edges.margin) || has_comma(edges.tail) ||
                          std::any_of(gaps_.begin(), gaps_.end(), has_comma);
  if (form == RowForm::kBare && is_sheet_row(edges, has_commas)) {
    return hold_sheet_row(edges, has_commas);
  }

  check_even_gaps(edges.start);
  if (edges.margin.commas != first_margin_->commas) {
    scanner_.fail(edges.start, "this row starts in another field than the rows above",
                  kWriteEmptyCells);
  }

  // The gaps are alike, so the first speaks for all.
  const Gap gap = gaps_.empty() ? Gap{} : gaps_[0];
  const bool has_fields = field_separators(gap, has_commas) != 0;
  const bool has_spaces = gap.spaces != 0 && !has_fields;
  if (has_fields || has_spaces) spaced_ = true;
  // Whoever writes 1 for a box writes 0 for an empty cell, so spaces between bits are not cells.
  if (has_spaces && !all_are(row_, is_bit)) suspect_spaces(edges.start);
  if (form != RowForm::kList) suspect_edges(edges);

  flush_sheet();
  add_row(row_, Side::kBottom, [&] { return scanner_.place(edges.end); });
  rows_ = grid_.cells->rows();
}

/// Whether each cell of the row has a spreadsheet's field to itself.
bool RowReader::is_sheet_row(const RowEdges& edges, bool has_commas) const {
  if (gaps_.empty()) {
    // A lone cell needs a separator beside it, or only a spreadsheet's rows above it.
    const bool has_tabs = edges.margin.tabs + edges.tail.tabs != 0;
    return has_commas || has_tabs || (!sheet_.empty() && may_be_sheet());
  }
  return std::all_of(gaps_.begin(), gaps_.end(),
                     [&](const Gap& gap) { return field_separators(gap, has_commas) != 0; });
}

void RowReader::hold_sheet_row(const RowEdges& edges, bool has_commas) {
  if (rows_ > format_.largest.rows) scanner_.fail(edges.start, too_many_rows(format_));
  if (!gaps_.empty()) spaced_ = true;

  // Each separator at an edge of the row makes a blank field. Between two cells, all but one do.
  std::string fields(field_separators(edges.margin, has_commas), kBlankField);
  for (std::size_t cell = 0; cell < gaps_.size(); ++cell) {
    fields += row_[cell];
    fields.append(field_separators(gaps_[cell], has_commas) - 1, kBlankField);
  }
  fields += row_.back();
  fields.append(field_separators(edges.tail, has_commas), kBlankField);

  sheet_.push_back(
      {.fields = std::move(fields), .has_commas = has_commas, .end = scanner_.place(edges.end)});
}

void RowReader::take_blank_line(Gap gap) {
  const bool has_commas = gap.commas != 0;
  const std::size_t separators = field_separators(gap, has_commas);
  if (separators == 0) {
    if (gap.spaces > 1) suspect_spaces(scanner_.spot());
    return;
  }

  // Blank fields past the limits can be no part of a board, and would only fill the memory.
  if (separators > format_.largest.columns || sheet_.size() > format_.largest.rows) return;
  sheet_.push_back({.fields = std::string(separators + 1, kBlankField),
                    .has_commas = has_commas,
                    .end = scanner_.place(scanner_.spot())});
}

/// Decides what the blank fields of the waiting rows mean, and moves those rows into the grid.
void RowReader::flush_sheet() {
  if (sheet_.empty()) return;

  const bool is_of_bits = contains(seen_, '1') && contains(format_.empties, '0');
  const char empty = is_of_bits ? '0' : format_.empties[0];
  const Blanks blanks = resolve_blanks(sheet_, spells_empty(), empty);
  if (spaced_ && !spells_empty()) grid_.is_sheet_without_empties = true;
  if (blanks == Blanks::kMargin) grid_.had_margin = true;
  if (blanks == Blanks::kEmptyCells && !contains(seen_, empty)) {
    seen_ += empty;
    grid_.sightings.push_back(sheet_[0].end);
  }

  for (const SheetRow& row : sheet_) add_row(row.fields, Side::kBottom, [&] { return row.end; });
  sheet_.clear();
  rows_ = grid_.cells ? grid_.cells->rows() : 0;

  if (blanks == Blanks::kNoneThatMatter || !started()) return;
  const char* const remark =
      blanks == Blanks::kMargin
          ? "skipped the blank fields around the board; write '.' where they are empty cells"
          : "read blank fields as empty cells";
  scanner_.note(escape(scanner_.name()) + ": " + remark);
}

/// A gap that is wider than the others may hide an empty cell, or the end of a row.
void RowReader::check_even_gaps(const Spot& start) {
  const auto separators = [](const Gap& gap) { return gap.commas + gap.tabs; };
  for (const Gap& gap : gaps_) {
    if (separators(gap) > 1) scanner_.fail(start, "this row has a blank field", kWriteEmptyCells);

    const bool is_like_first = separators(gap) == separators(gaps_[0]) &&
                               (separators(gap) != 0 || gap.spaces == gaps_[0].spaces);
    if (!is_like_first) {
      scanner_.fail(start, "the cells of this row are not evenly separated",
                    "write '.' for an empty cell, and put '/' or a line break between rows");
    }
  }
}

bool RowReader::spells_empty() const {
  return seen_.find_first_of(format_.empties) != std::string::npos;
}

void RowReader::suspect_spaces(const Spot& spot) {
  if (!suspect_spaces_ && !spells_empty()) suspect_spaces_ = scanner_.place(spot);
}

/// Spaces before or after a row may be empty cells, unless they set off a comment or a '/'.
void RowReader::suspect_edges(const RowEdges& edges) {
  if (edges.margin.spaces != 0) suspect_spaces(edges.start);
  const bool ends_text = ends_line(scanner_.peek()) || scanner_.peek() == '"';
  if (edges.tail.spaces != 0 && ends_text && !ended_in_comment_) suspect_spaces(edges.end);
}

void RowReader::finish() {
  if (!started() && !sheet_.empty() && sheet_[0].has_commas && !format_.player_field) {
    throw InputError("every field here is blank", kWriteEmptyCells, sheet_[0].end);
  }
  flush_sheet();

  if (started() && suspect_spaces_ && !spells_empty()) {
    throw InputError(
        "no cell is written as empty, so the spaces here could be empty cells or mean nothing",
        "write '.' for an empty cell, or remove the spaces", *suspect_spaces_);
  }
}

void RowReader::append(const std::string& row, const Place& place) {
  check_symbols(row, place);
  add_row(row, Side::kBottom, [&] { return place; });
  ++rows_;
}

void RowReader::prepend(const std::string& row, const Place& place) {
  check_symbols(row, place);
  add_row(row, Side::kTop, [&] { return place; });
  ++rows_;
}

/// Does for a whole row what `take_cell` does for each cell from the scanner.
void RowReader::check_symbols(const std::string& row, const Place& place) {
  if (row.empty()) throw InputError("a row has no cells", {}, place);
  for (const char symbol : row) {
    if (!contains(format_.symbols, symbol)) {
      throw InputError(quote(symbol) + " is not a cell", format_.symbols_mend, place,
                       {.fault = format_.symbols_fault});
    }
    if (!contains(seen_, symbol)) {
      seen_ += symbol;
      grid_.sightings.push_back(place);
    }
  }
  if (row.size() > format_.largest.columns) throw InputError(too_many_columns(format_), {}, place);
}

template <class Where>
void RowReader::add_row(const std::string& row, Side side, const Where& where) {
  assert(!row.empty() && seen_.size() == grid_.sightings.size());
  if (!grid_.cells) {
    // Each row takes at least its cells and a line end, so the text's length bounds their number.
    const std::uint64_t bytes = format_.is_one_of_many ? 0 : scanner_.size_hint();
    const std::uint64_t most_rows = bytes / (row.size() + 1) + 1;
    grid_.cells.emplace(row.size());
    grid_.cells->reserve_rows(
        static_cast<std::size_t>(std::min<std::uint64_t>(most_rows, format_.largest.rows)));
  }

  bits::SymbolGrid& cells = *grid_.cells;
  const bool on_top = side == Side::kTop;
  if (row.size() != cells.columns()) {
    throw InputError(formatted("this row has {}, but the {} has {}", counted(row.size(), "cell"),
                               on_top ? "next" : "first", cells.columns()),
                     on_top ? "give every row the same length; if the line is a title, remove it"
                            : "give every row the same length",
                     where());
  }
  if (cells.rows() == format_.largest.rows) throw InputError(too_many_rows(format_), {}, where());
  if (format_.fault_of_row) {
    const std::string fault = format_.fault_of_row(row);
    if (!fault.empty()) throw InputError(fault, {}, where());
  }

  for (std::size_t code = cells.palette().size(); code < seen_.size(); ++code) {
    cells.add_symbol(seen_[code]);
  }
  [[maybe_unused]] const bool is_added = cells.insert_row(on_top ? 0 : cells.rows(), row);
  assert(is_added && "every symbol of the row has been seen");
}

}  // namespace settle::text
