#pragma once

#include <vector>

#include "settle/size.hpp"

namespace settle::tilt {

/// The turns and mirrorings that keep a board's size, the identity first. Each lists where every
/// cell goes.
inline std::vector<std::vector<std::size_t>> symmetries_of(Size size) {
  std::vector<std::vector<std::size_t>> symmetries(size.rows == size.columns ? 8 : 4);
  for (std::size_t kind = 0; kind < symmetries.size(); ++kind) {
    for (std::size_t cell = 0; cell < size.rows * size.columns; ++cell) {
      const std::size_t row =
          (kind & 1) != 0 ? size.rows - 1 - cell / size.columns : cell / size.columns;
      const std::size_t column =
          (kind & 2) != 0 ? size.columns - 1 - cell % size.columns : cell % size.columns;
      symmetries[kind].push_back((kind & 4) != 0 ? column * size.columns + row
                                                 : row * size.columns + column);
    }
  }
  return symmetries;
}

}  // namespace settle::tilt
