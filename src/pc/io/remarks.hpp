// What the words around a field say about its question: a title above its rows, or the comment of a
// fumen.
#pragma once

#include "settle/fumen.hpp"
#include "settle/pc.hpp"

namespace settle::pc {

/// Sets the field's `doubtful_lines` if the title speaks of a number of rows, as "2 lines" and
/// "height: 6" do.
void read_title(std::string_view title, Field& field);

/// Reads a comment as solution-finder does: as its own command line, where a number at the start is
/// the rows to clear. A quiz is a pattern of one queue. The field's page is the last of the
/// `pages`.
void read_comment(std::span<const fumen::Page> pages, Field& field);

}  // namespace settle::pc
