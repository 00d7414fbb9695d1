// A plane is a set of cells, stored row after row in one wide unsigned integer. In a well that is
// four columns wide, the cells have these bits:
//
//     8  9 10 11
//     4  5  6  7
//     0  1  2  3     the floor
//
// So one shift moves every cell of a plane by the same step: left by 1 for a step right, and left
// by the width for a step up. A cell that would cross a side wall comes back in at the other side,
// so it must be masked off with an `area`.
#pragma once

#include <algorithm>
#include <cassert>
#include <climits>
#include <cstdlib>

#include "pc/model/stack.hpp"

namespace settle::pc {

/// The size of some planes, and what depends on it. `Plane` is DoubleWord or a bits::Wide.
template <class Plane>
class PlaneLayout {
 public:
  static constexpr std::size_t kMostCells = CHAR_BIT * sizeof(Plane);

  PlaneLayout(std::size_t columns, std::size_t rows) : columns_(columns), rows_(rows) {
    assert(columns * rows <= kMostCells);
  }

  std::size_t columns() const { return columns_; }
  std::size_t rows() const { return rows_; }

  /// By how many bits a step moves a cell.
  int distance_of(Offset step) const { return step.y * static_cast<int>(columns_) + step.x; }

  /// The plane that has `cells` in row `y`, and nothing else.
  Plane from_row(Row cells, std::size_t y) const { return Plane(cells) << (y * columns_); }

  Row row_of(const Plane& plane, std::size_t y) const {
    return static_cast<Word>(plane >> (y * columns_)) & bits::low_bits(columns_);
  }

  /// The cells with `left` <= x < `right` and `bottom` <= y. The bounds may lie outside the plane.
  Plane area(int left, int right, int bottom) const {
    const Row cells = columns_before(right) & ~columns_before(left);
    Plane plane{};
    for (auto y = static_cast<std::size_t>(std::max(bottom, 0)); y < rows_; ++y) {
      plane = plane | from_row(cells, y);
    }
    return plane;
  }

  /// Moves every cell by a distance of either sign.
  static Plane shifted(const Plane& plane, int distance) {
    const auto count = static_cast<std::size_t>(std::abs(distance));
    if (count >= kMostCells) return Plane{};
    return distance >= 0 ? plane << count : plane >> count;
  }

 private:
  Row columns_before(int x) const {
    return bits::low_bits(static_cast<std::size_t>(std::clamp(x, 0, static_cast<int>(columns_))));
  }

  std::size_t columns_;
  std::size_t rows_;
};

/// Set difference, for types that have no `~`.
template <class Plane>
Plane plane_without(const Plane& plane, const Plane& others) {
  return plane ^ (plane & others);
}

}  // namespace settle::pc
