// The second half of reading a board. The text layer has found a rectangle of symbols, and these
// give each symbol its role. They throw InputError if one has no role, or could have two.
#pragma once

#include "settle/tilt.hpp"
#include "text/grid_reader.hpp"
#include "text/scanner.hpp"

namespace settle::tilt {

// The grid must have cells.

/// Works out the notation from the grid's own letters, and gives `scanner` a note of any role that
/// might surprise.
Board interpret_grid(text::Grid grid, const Legend& legend, const text::Scanner& scanner);

/// A target is in the notation of its start, whatever letters it has itself.
Board interpret_target_grid(text::Grid grid, const Board& start);

}  // namespace settle::tilt
