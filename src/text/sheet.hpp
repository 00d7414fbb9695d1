// Rows whose cells stand in a spreadsheet's fields. What a blank field means depends on all of
// them.
#pragma once

#include <string>
#include <vector>

#include "settle/error.hpp"

namespace settle::text {

inline constexpr char kBlankField = ' ';

struct SheetRow {
  /// One character a field.
  std::string fields;
  bool has_commas = false;
  Place end{};
};

enum class Blanks { kNoneThatMatter, kMargin, kEmptyCells };

/// Turns the fields into cells, and says what the blank ones were taken for. A board that
/// `spells_empty` cells has no use for blanks, so whole blank rows and columns around it are a
/// margin. Otherwise, in rows of equal length, they become `empty`. Throws InputError if rows would
/// shift, or if the blanks could mean two things.
Blanks resolve_blanks(std::vector<SheetRow>& rows, bool spells_empty, char empty);

}  // namespace settle::text
