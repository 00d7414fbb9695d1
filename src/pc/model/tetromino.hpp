#pragma once

#include "settle/pc.hpp"

namespace settle::pc {

/// A quarter turn clockwise about the cell (0, 0).
constexpr Offset turned(Offset cell) { return {cell.y, -cell.x}; }

/// The cells of one of kTetrominoes around the cell that it turns about.
inline std::vector<Offset> tetromino_cells(std::size_t piece, int turns) {
  constexpr std::array<std::array<Offset, 3>, 7> kSpawned{{{{{-1, 0}, {1, 0}, {0, 1}}},
                                                           {{{-1, 0}, {1, 0}, {2, 0}}},
                                                           {{{-1, 0}, {1, 0}, {1, 1}}},
                                                           {{{-1, 0}, {1, 0}, {-1, 1}}},
                                                           {{{-1, 0}, {0, 1}, {1, 1}}},
                                                           {{{1, 0}, {-1, 1}, {0, 1}}},
                                                           {{{1, 0}, {0, 1}, {1, 1}}}}};
  std::vector<Offset> cells(1);
  for (Offset cell : kSpawned.at(piece)) {
    for (int turn = 0; turn < turns; ++turn) cell = turned(cell);
    cells.push_back(cell);
  }
  return cells;
}

}  // namespace settle::pc
