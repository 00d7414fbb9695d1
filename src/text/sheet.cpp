#include "text/sheet.hpp"

#include <algorithm>

#include "base/ascii.hpp"

namespace settle::text {
namespace {

constexpr const char* kSpellEmptyCells = "write '.' for an empty cell";

std::size_t margin_of(const SheetRow& row) { return row.fields.find_first_not_of(kBlankField); }
bool is_blank_row(const SheetRow& row) { return margin_of(row) == std::string::npos; }

std::string_view cells_of(const SheetRow& row) {
  return std::string_view(row.fields)
      .substr(margin_of(row), row.fields.find_last_not_of(kBlankField) + 1 - margin_of(row));
}

/// Whether the filled fields form one solid rectangle.
bool is_solid(const std::vector<SheetRow>& rows) {
  const auto first = std::find_if_not(rows.begin(), rows.end(), is_blank_row);
  const auto last = std::find_if_not(rows.rbegin(), rows.rend(), is_blank_row).base();
  return std::all_of(first, last, [&](const SheetRow& row) {
    return margin_of(row) == margin_of(*first) && cells_of(row).size() == cells_of(*first).size() &&
           !contains(cells_of(row), kBlankField);
  });
}

Blanks trim(std::vector<SheetRow>& rows, bool spells_empty) {
  const bool has_margin = std::any_of(rows.begin(), rows.end(), [&](const SheetRow& row) {
    return (row.has_commas || !spells_empty) &&
           (row.fields[0] == kBlankField || row.fields.ends_with(std::string(2, kBlankField)));
  });
  std::erase_if(rows, is_blank_row);
  const std::size_t margin = rows.empty() ? 0 : margin_of(rows[0]);
  for (SheetRow& row : rows) {
    if (margin_of(row) != margin && (row.has_commas || !spells_empty)) {
      throw InputError("this row starts in another field than the rows above", kSpellEmptyCells,
                       row.end);
    }
    row.fields = std::string(cells_of(row));
    if (contains(row.fields, kBlankField)) {
      throw InputError("this row has a blank field, and the rows differ in their number of fields",
                       kSpellEmptyCells, row.end);
    }
  }
  return has_margin ? Blanks::kMargin : Blanks::kNoneThatMatter;
}

/// Where empty cells have a symbol of their own, a row of blank fields is how a spreadsheet keeps
/// two boards apart.
void refuse_blank_row_inside(const std::vector<SheetRow>& rows) {
  const auto first = std::find_if_not(rows.begin(), rows.end(), is_blank_row);
  const auto last = std::find_if_not(rows.rbegin(), rows.rend(), is_blank_row).base();
  const auto blank = std::find_if(first, last, is_blank_row);
  if (blank == last) return;
  throw InputError("this row of blank fields could be empty cells, or stand between two boards",
                   "write '.' for an empty cell, or give one board", blank->end);
}

}  // namespace

Blanks resolve_blanks(std::vector<SheetRow>& rows, bool spells_empty, char empty) {
  if (std::all_of(rows.begin(), rows.end(), is_blank_row)) return trim(rows, spells_empty);
  const auto has_blank = [](const SheetRow& row) { return contains(row.fields, kBlankField); };
  const auto first_with_blank = std::find_if(rows.begin(), rows.end(), has_blank);
  if (first_with_blank == rows.end()) return Blanks::kNoneThatMatter;

  const std::size_t width = rows[0].fields.size();
  const auto has_width = [&](const SheetRow& row) { return row.fields.size() == width; };
  const auto only_ends_blank = [](const SheetRow& row) {
    return row.fields.find(kBlankField) + 1 == row.fields.size();
  };
  const bool is_table = std::all_of(rows.begin(), rows.end(), has_width);
  const bool ends_in_separators = std::all_of(rows.begin(), rows.end(), only_ends_blank);
  if (spells_empty) {
    refuse_blank_row_inside(rows);
    if (!is_table || ends_in_separators || is_solid(rows)) return trim(rows, spells_empty);
  } else if (!is_table) {
    throw InputError("this row has a blank field, and the rows differ in their number of fields",
                     kSpellEmptyCells, first_with_blank->end);
  } else if (ends_in_separators) {
    throw InputError(
        "the separator that ends each row could stand before an empty cell, or mean nothing",
        "write '.' for an empty cell, or remove those separators", rows[0].end);
  }
  for (SheetRow& row : rows) std::replace(row.fields.begin(), row.fields.end(), kBlankField, empty);
  return Blanks::kEmptyCells;
}

}  // namespace settle::text
