#pragma once

#include "text/row_reader.hpp"
#include "text/scanner.hpp"

namespace settle::text {

/// Reads a whole board file: the rows, and any title, size line or published answer around them.
Grid read_grid(Scanner& scanner, const GridFormat& format);

}  // namespace settle::text
