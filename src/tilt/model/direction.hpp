#pragma once

#include <array>
#include <cstddef>

#include "settle/tilt.hpp"

namespace settle::tilt {

/// Usable as an index.
enum Axis : std::size_t { kHorizontal, kVertical };

inline constexpr std::array kAxes{kHorizontal, kVertical};
inline constexpr std::array kPresses{Press::kLeft, Press::kRight, Press::kUp, Press::kDown};

constexpr Axis axis_of(Press press) {
  return press == Press::kLeft || press == Press::kRight ? kHorizontal : kVertical;
}
constexpr Axis across(Axis axis) { return axis == kHorizontal ? kVertical : kHorizontal; }
/// Whether boxes move toward row or column 0.
constexpr bool toward_first(Press press) { return press == Press::kLeft || press == Press::kUp; }
constexpr Press press_along(Axis axis, bool to_first) {
  return kPresses[2 * axis + (to_first ? 0 : 1)];
}
constexpr Press opposite(Press press) { return press_along(axis_of(press), !toward_first(press)); }

}  // namespace settle::tilt
