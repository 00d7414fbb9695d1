// Boards on which a symbol could well have either of two roles, because puzzles differ in how they
// use it. In "#.X", for one, either symbol could be the box and the other the wall. The reader
// refuses such a board rather than guess, and so the printer must avoid writing one.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bits/symbol_grid.hpp"
#include "settle/tilt.hpp"

namespace settle::tilt {

struct Ambiguity {
  char symbol;
  /// Words that complete "this symbol could be ...", such as "a hole or a box".
  std::string readings;
  /// A legend that gives the conventional reading, and one that gives the other.
  std::string usual_legend;
  std::string other_legend;
};

/// Finds the first symbol whose role neither the legend nor a known puzzle settles. `symbols` are
/// those that the grid shows.
std::optional<Ambiguity> find_ambiguity(const bits::SymbolGrid& grid, std::string_view symbols,
                                        const Legend& legend);

}  // namespace settle::tilt
