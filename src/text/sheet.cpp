// Deciding what the blank fields of a spreadsheet mean.
#include "text/sheet.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <span>
#include <string_view>

#include "base/ascii.hpp"

namespace settle::text {
namespace {

constexpr const char* kRaggedBlanks =
    "this row has a blank field, and the rows differ in their number of fields";

/// The number of blank fields before the first cell.
std::size_t margin_of(const SheetRow& row) { return row.fields.find_first_not_of(kBlankField); }

bool is_blank_row(const SheetRow& row) { return margin_of(row) == std::string::npos; }
bool has_blank(const SheetRow& row) { return contains(row.fields, kBlankField); }

/// Whether the last field is the only blank one, as it is if a separator merely ends the line.
bool ends_in_separator(const SheetRow& row) {
  return row.fields.find(kBlankField) == row.fields.size() - 1;
}

/// The fields from the first cell to the last.
std::string_view cells_of(const SheetRow& row) {
  assert(!is_blank_row(row));
  const std::size_t end = row.fields.find_last_not_of(kBlankField) + 1;
  return std::string_view(row.fields).substr(margin_of(row), end - margin_of(row));
}

/// The rows from the first that has a cell to the last that has one.
std::span<const SheetRow> without_blank_ends(std::span<const SheetRow> rows) {
  while (!rows.empty() && is_blank_row(rows.front())) rows = rows.subspan(1);
  while (!rows.empty() && is_blank_row(rows.back())) rows = rows.first(rows.size() - 1);
  return rows;
}

/// Whether the cells form one solid rectangle. No row may be blank.
bool is_solid(std::span<const SheetRow> rows) {
  return std::all_of(rows.begin(), rows.end(), [&](const SheetRow& row) {
    return margin_of(row) == margin_of(rows[0]) &&
           cells_of(row).size() == cells_of(rows[0]).size() &&
           !contains(cells_of(row), kBlankField);
  });
}

/// Removes the blank rows, and the blank fields at both ends of the others.
Blanks trim_margin(std::vector<SheetRow>& rows, bool spells_empty) {
  // On a board that spells its empty cells, tabs at the edge of a row are only indentation.
  const auto edges_matter = [&](const SheetRow& row) { return row.has_commas || !spells_empty; };
  // One separator at the end of a row is too common to be worth a note.
  const auto has_margin = [&](const SheetRow& row) {
    return edges_matter(row) && (row.fields.starts_with(kBlankField) ||
                                 row.fields.ends_with(std::string(2, kBlankField)));
  };
  const bool had_margin = std::any_of(rows.begin(), rows.end(), has_margin);

  std::erase_if(rows, is_blank_row);
  const std::size_t margin = rows.empty() ? 0 : margin_of(rows[0]);
  for (SheetRow& row : rows) {
    if (margin_of(row) != margin && edges_matter(row)) {
      throw InputError("this row starts in another field than the rows above", kWriteEmptyCells,
                       row.end);
    }
    row.fields = std::string(cells_of(row));
    if (has_blank(row)) throw InputError(kRaggedBlanks, kWriteEmptyCells, row.end);
  }
  return had_margin ? Blanks::kMargin : Blanks::kNoneThatMatter;
}

/// Where empty cells have a symbol of their own, a row of blank fields is how a spreadsheet keeps
/// two boards apart.
void refuse_blank_row(std::span<const SheetRow> rows) {
  const auto blank = std::find_if(rows.begin(), rows.end(), is_blank_row);
  if (blank == rows.end()) return;
  throw InputError("this row of blank fields could be empty cells, or stand between two boards",
                   "write '.' for an empty cell, or give one board", blank->end);
}

}  // namespace

Blanks resolve_blanks(std::vector<SheetRow>& rows, bool spells_empty, char empty) {
  const std::span<const SheetRow> board = without_blank_ends(rows);
  if (board.empty()) return trim_margin(rows, spells_empty);
  const auto first_with_blank = std::find_if(rows.begin(), rows.end(), has_blank);
  if (first_with_blank == rows.end()) return Blanks::kNoneThatMatter;

  const std::size_t width = rows[0].fields.size();
  const auto has_width = [&](const SheetRow& row) { return row.fields.size() == width; };
  const bool is_table = std::all_of(rows.begin(), rows.end(), has_width);
  const bool all_end_in_separators = std::all_of(rows.begin(), rows.end(), ends_in_separator);

  if (spells_empty) {
    refuse_blank_row(board);
    if (!is_table || all_end_in_separators || is_solid(board)) {
      return trim_margin(rows, spells_empty);
    }
  } else if (!is_table) {
    throw InputError(kRaggedBlanks, kWriteEmptyCells, first_with_blank->end);
  } else if (all_end_in_separators) {
    throw InputError(
        "the separator that ends each row could stand before an empty cell, or mean nothing",
        "write '.' for an empty cell, or remove those separators", rows[0].end);
  }

  for (SheetRow& row : rows) std::replace(row.fields.begin(), row.fields.end(), kBlankField, empty);
  return Blanks::kEmptyCells;
}

}  // namespace settle::text
