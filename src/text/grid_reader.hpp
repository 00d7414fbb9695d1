// Reading a board in any of its spellings. This layer knows no game.
#pragma once

#include "text/grid.hpp"
#include "text/scanner.hpp"

namespace settle::text {

/// Reads a board: the rows, and any title, size line or published answer around them. Unless the
/// format says that the board is one of many, it must be the whole text. Throws InputError.
Grid read_grid(Scanner& scanner, const GridFormat& format);

}  // namespace settle::text
