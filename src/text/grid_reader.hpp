#pragma once

#include "text/row_reader.hpp"
#include "text/scanner.hpp"

namespace settle::text {

/// Reads a board: the rows, and any title, size line or published answer around them. Unless the
/// format says that it is one of many, that is the whole text.
Grid read_grid(Scanner& scanner, const GridFormat& format);

}  // namespace settle::text
