// Rows whose cells stand in a spreadsheet's fields. A blank field may be an empty cell or part of a
// margin around the board, and only all the rows together can tell which.
#pragma once

#include <string>
#include <vector>

#include "settle/error.hpp"

namespace settle::text {

inline constexpr char kBlankField = ' ';

/// The mend for any blank that could mean two things.
inline constexpr const char* kWriteEmptyCells = "write '.' for an empty cell";

struct SheetRow {
  /// One character for each field: its cell, or kBlankField.
  std::string fields;
  /// Whether commas or semicolons separated the fields, and not tabs.
  bool has_commas = false;
  Place end{};
};

/// What the blank fields of a sheet were taken for.
enum class Blanks { kNoneThatMatter, kMargin, kEmptyCells };

/// Turns each row's fields into cells, in place. `spells_empty` says whether the board has a symbol
/// for an empty cell, and `empty` is the symbol to put in a blank field that is one.
///
///   The board spells '.':   ,#,.        It does not:   #,,#
///                           ,#,#                       ,#,
///   A margin, so  #./##                 Empty cells, so  #.#/.#.
///
/// Throws InputError if cells would shift, or if the blanks could mean two things.
Blanks resolve_blanks(std::vector<SheetRow>& rows, bool spells_empty, char empty);

}  // namespace settle::text
