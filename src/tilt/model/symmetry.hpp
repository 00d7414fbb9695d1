// The rotations and reflections of a board. The rule of the game is the same under all of them.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "settle/size.hpp"

namespace settle::tilt {

/// The symmetries that keep a board's size: eight for a square, and otherwise four. The identity
/// comes first. Each lists where every cell goes, with the cells numbered row by row.
inline std::vector<std::vector<std::size_t>> symmetries_of(Size size) {
  // Each symmetry combines some of three reflections, and the bits of its index say which.
  constexpr std::size_t kFlipsRows = 1;
  constexpr std::size_t kFlipsColumns = 2;
  constexpr std::size_t kTransposes = 4;

  std::vector<std::vector<std::size_t>> symmetries(size.rows == size.columns ? 8 : 4);
  for (std::size_t index = 0; index < symmetries.size(); ++index) {
    for (std::size_t cell = 0; cell < size.rows * size.columns; ++cell) {
      std::size_t row = cell / size.columns;
      std::size_t column = cell % size.columns;
      if ((index & kFlipsRows) != 0) row = size.rows - 1 - row;
      if ((index & kFlipsColumns) != 0) column = size.columns - 1 - column;
      if ((index & kTransposes) != 0) std::swap(row, column);
      symmetries[index].push_back(row * size.columns + column);
    }
  }
  return symmetries;
}

}  // namespace settle::tilt
