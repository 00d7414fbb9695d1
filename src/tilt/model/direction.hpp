// A press is an axis and a way along it. Code takes those as parameters, so that it is written once
// and not four times. A line is a row for the horizontal axis, and a column for the vertical one.
#pragma once

#include <array>
#include <cstddef>

#include "settle/size.hpp"
#include "settle/tilt.hpp"

namespace settle::tilt {

/// This is a plain enum so that it can index an array of two.
enum Axis : std::size_t { kHorizontal, kVertical };

inline constexpr std::array kAxes{kHorizontal, kVertical};
inline constexpr std::array kPresses{Press::kLeft, Press::kRight, Press::kUp, Press::kDown};

constexpr Axis axis_of(Press press) {
  return press == Press::kLeft || press == Press::kRight ? kHorizontal : kVertical;
}

/// The other axis.
constexpr Axis across(Axis axis) { return axis == kHorizontal ? kVertical : kHorizontal; }

/// Whether boxes move toward row 0 or column 0.
constexpr bool toward_first(Press press) { return press == Press::kLeft || press == Press::kUp; }

/// The index of a press in kPresses.
constexpr std::size_t index_of_press(Axis axis, bool to_first) {
  return 2 * axis + (to_first ? 0 : 1);
}

constexpr Press press_along(Axis axis, bool to_first) {
  return kPresses[index_of_press(axis, to_first)];
}

constexpr Press opposite(Press press) { return press_along(axis_of(press), !toward_first(press)); }

constexpr std::size_t number_of_lines(Size size, Axis axis) {
  return axis == kHorizontal ? size.rows : size.columns;
}

constexpr std::size_t length_of_lines(Size size, Axis axis) {
  return axis == kHorizontal ? size.columns : size.rows;
}

}  // namespace settle::tilt
