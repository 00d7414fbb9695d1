// Spellings whose symbols have other roles in other puzzles. The reader refuses them, so the
// printer avoids them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bits/symbol_grid.hpp"
#include "settle/tilt.hpp"

namespace settle::tilt {

struct Doubt {
  char symbol;
  /// Both readings, as in "'O' could be a hole or a box".
  std::string readings;
  /// A legend that gives the conventional reading, and one that gives the other.
  std::string usual_legend;
  std::string other_legend;
};

/// The first symbol whose role neither the legend nor a known form settles. `symbols` are those
/// that the grid shows.
std::optional<Doubt> find_doubt(const bits::SymbolGrid& grid, std::string_view symbols,
                                const Legend& legend);

}  // namespace settle::tilt
