#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "search/budget_tracker.hpp"
#include "settle/size.hpp"
#include "tilt/model/direction.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {

/// A run of open cells between walls, holes or edges. A press along it keeps its boxes in it, or
/// sinks them all.
struct Segment {
  /// The index, row by row, of its top or left cell.
  std::uint32_t first;
  std::uint32_t length;
  bool hole_before;
  bool hole_after;

  bool drains(bool to_first) const { return to_first ? hole_before : hole_after; }
};

/// The segments along one axis, line by line.
struct Segments {
  search::TrackedVector<Segment> list;
  /// From one cell of a segment to the next.
  std::size_t step;
  std::size_t board_cells;

  std::size_t cell(const Segment& segment, std::size_t offset) const {
    return segment.first + offset * step;
  }
  /// For each open cell of the board, the index of its segment.
  search::TrackedVector<std::uint32_t> index_by_cell() const;
};

using SegmentsByAxis = std::array<Segments, 2>;

SegmentsByAxis segments_of(const ColourTiles& tiles, search::BudgetTracker& tracker);
/// For a board without walls or holes: its rows and columns.
SegmentsByAxis whole_lines(Size size, search::BudgetTracker& tracker);

}  // namespace settle::tilt
