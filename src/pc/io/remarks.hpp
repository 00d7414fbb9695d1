// What the words around a field say about its question: a title above its rows, or the comment of a
// fumen. Each function here records what it finds in the Field.
#pragma once

#include <span>
#include <string_view>

#include "settle/fumen.hpp"
#include "settle/pc.hpp"

namespace settle::pc {

/// Takes any options from a title, and sets `doubtful_lines` if it speaks of a number of rows.
void read_title(std::string_view title, Field& field);

/// Reads the lines above the fumen in a text. As above rows, a number alone is the rows to clear,
/// '#' starts a comment, and any other line is a title.
void read_lines_above_fumen(std::string_view text, Field& field);

/// Reads a comment as solution-finder does: as its own command line, where a number at the start is
/// the rows to clear. A quiz is a pattern of one queue. `pages` run from the fumen's first page to
/// the field's.
void read_comment(std::span<const fumen::Page> pages, Field& field);

}  // namespace settle::pc
