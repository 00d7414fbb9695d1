// A segment is a longest run of open cells in a line, between walls, holes or edges. An open cell
// is one that a box can stand in. This row has three horizontal segments:
//
//     . # . + # . @ . #
//     \___/   \_/   \_/
//
// A press along a segment either packs its boxes against one end or, if that end is a hole, sinks
// them all. No box leaves its segment in any other way.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "search/budget_tracker.hpp"
#include "settle/size.hpp"
#include "tilt/model/direction.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {

struct Segment {
  /// Its top or left cell. Cells are numbered row by row.
  std::uint32_t first;
  std::uint32_t length;
  /// Whether there is a hole just before its first cell, and just after its last.
  bool hole_before;
  bool hole_after;

  /// Whether a press this way sinks its boxes.
  bool drains(bool to_first) const { return to_first ? hole_before : hole_after; }
};

/// All the segments along one axis.
struct Segments {
  /// They go line by line, and within a line from the top or the left.
  search::TrackedVector<Segment> list;
  /// The difference between the numbers of neighbouring cells in a segment.
  std::size_t step;
  /// The number of cells on the board, with its walls and holes.
  std::size_t board_cells;

  std::size_t cell(const Segment& segment, std::size_t offset) const {
    assert(offset < segment.length);
    return segment.first + offset * step;
  }
  /// For each cell of the board, the index of its segment in `list`. Walls and holes get 0.
  search::TrackedVector<std::uint32_t> index_by_cell() const;
};

using SegmentsByAxis = std::array<Segments, 2>;

SegmentsByAxis segments_of(const ColourTiles& tiles, search::BudgetTracker& tracker);
/// The segments of a board without walls or holes, which are its rows and columns.
SegmentsByAxis whole_lines(Size size, search::BudgetTracker& tracker);

}  // namespace settle::tilt
