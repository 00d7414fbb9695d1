// The line above a board that gives its size: "2", "2 3", "2x3" or "2 x 3".
//
// Where cells are 0 and 1, a line such as "10" or "1 1" may be the first row instead. Only the rows
// below can tell, so the line is parsed when it is met and judged when they have been read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "bits/symbol_grid.hpp"
#include "settle/error.hpp"
#include "text/grid.hpp"

namespace settle::text {

struct SizeLine {
  std::uint64_t rows = 0;
  std::optional<std::uint64_t> columns{};
  /// The line's cells if it could also be a row of 0 and 1, and otherwise empty.
  std::string as_row{};
  Place place{};
};

/// Nothing if the line cannot be a size. The caller fills in the place.
std::optional<SizeLine> parse_size_line(std::string_view line);

/// Whether the line is really the row above `cells`. `cells_are_spaced` says whether their rows had
/// separators between the cells.
bool is_really_a_row(const SizeLine& size, const bits::SymbolGrid& cells, bool cells_are_spaced,
                     const GridFormat& format);

/// Throws InputError unless the line gives the size of the grid.
void check_size(const SizeLine& size, const Grid& grid);

}  // namespace settle::text
