// Where a falling block stops. It depends only on the heights of the columns under the block.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "settle/drop.hpp"

namespace settle::drop {

/// The height of a column: one more than the row of its highest cell, or 0 if it is empty. It is
/// signed so that a difference of heights can be negative.
using Height = std::int32_t;

/// Whether a block with its leftmost cells in `column` lies inside a well `columns` wide.
inline bool fits_between_walls(const Shape& shape, std::size_t column, std::size_t columns) {
  return column < columns && shape.width() <= columns - column;
}

/// The row where the bottom of a block stops. `heights` are those of the columns under the block,
/// from its left.
///
/// Each column alone would stop the block when its lowest cell there meets the column's top. The
/// block comes from above, so the highest of these contacts is the first.
///
///     row 2    b b b       heights   2   0   1
///     row 1    # b .       bottoms   1   0   1
///     row 0    # . #       contacts  1   0   0    so the block's bottom stops in row 1.
inline Height landing_row(const Shape& shape, const Height* heights) {
  Height base = 0;
  for (std::size_t i = 0; i < shape.width(); ++i) {
    const Height contact = heights[i] - static_cast<Height>(shape.bottom(i));
    base = std::max(base, contact);
  }
  return base;
}

}  // namespace settle::drop
