#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "settle/drop.hpp"

namespace settle::drop {

using Height = std::int32_t;

/// The row where the bottom of a block stops. `heights` are those of the columns under it, from its left.
inline Height landing_row(const Shape& shape, const Height* heights) {
  Height base = 0;
  for (std::size_t i = 0; i < shape.width(); ++i)
    base = std::max(base, heights[i] - static_cast<Height>(shape.bottom(i)));
  return base;
}

}  // namespace settle::drop
