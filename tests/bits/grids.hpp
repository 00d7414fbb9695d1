// The tests of the bit kernels state their inputs and answers as grids of characters.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "base/ascii.hpp"
#include "bits/bit_matrix.hpp"
#include "bits/striped_matrix.hpp"
#include "naive/tilt.hpp"

namespace settle::bits {

/// Sizes on both sides of the widths of words and vectors.
inline constexpr std::array<std::size_t, 11> kAwkwardSides{1,   2,   31,  63,  64, 65,
                                                           127, 128, 129, 257, 520};

/// Marks the cells that have one of `symbols`.
inline BitMatrix matrix_of(const naive::Grid& grid, std::string_view symbols) {
  BitMatrix matrix(grid.size(), grid[0].size());
  for (std::size_t row = 0; row < matrix.rows(); ++row) {
    for (std::size_t column = 0; column < matrix.columns(); ++column) {
      if (contains(symbols, grid[row][column])) matrix.set(row, column);
    }
  }
  return matrix;
}

inline StripedMatrix striped_of(const naive::Grid& grid, std::string_view symbols) {
  return StripedMatrix(matrix_of(grid, symbols));
}

inline naive::Grid transpose_of(const naive::Grid& grid) {
  naive::Grid columns(grid[0].size());
  for (const std::string& row : grid) {
    for (std::size_t column = 0; column < row.size(); ++column) columns[column] += row[column];
  }
  return columns;
}

/// Every text of this length over the symbols.
inline naive::Grid every_text(std::size_t length, std::string_view symbols) {
  naive::Grid texts{""};
  for (std::size_t i = 0; i < length; ++i) {
    naive::Grid longer;
    for (const std::string& text : texts) {
      for (const char symbol : symbols) longer.push_back(text + symbol);
    }
    texts = longer;
  }
  return texts;
}

}  // namespace settle::bits
