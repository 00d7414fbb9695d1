#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "settle/drop.hpp"

namespace settle::drop {

using Height = std::int32_t;

/// `value` if the shape has a cell in that column, and otherwise 0, without a branch.
inline Height if_covered(const Shape& shape, std::size_t column, Height value) {
  return value & -static_cast<Height>(shape.top(column) != 0);
}

/// The row where the bottom of a block stops. `heights` are those of the columns under it, from its
/// left. A `Span` of at least its width makes the loop that long for any shape.
template <std::size_t Span = 0>
Height landing_row(const Shape& shape, const Height* heights) {
  Height base = 0;
  for (std::size_t i = 0; i < (Span == 0 ? shape.width() : Span); ++i) {
    const Height contact = heights[i] - static_cast<Height>(shape.bottom(i));
    base = std::max(base, Span == 0 ? contact : if_covered(shape, i, contact));
  }
  return base;
}

}  // namespace settle::drop
