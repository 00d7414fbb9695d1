// Cutting the lines of a board into segments.
#include "tilt/press/segments.hpp"

#include <cassert>

namespace settle::tilt {
namespace {

/// How the cells of the lines along one axis are numbered.
class LineNumbering {
 public:
  LineNumbering(Size size, Axis axis)
      : lines_(number_of_lines(size, axis)),
        length_(length_of_lines(size, axis)),
        cell_step_(axis == kHorizontal ? 1 : size.columns),
        line_step_(axis == kHorizontal ? size.columns : 1) {}

  std::size_t lines() const { return lines_; }
  std::size_t length() const { return length_; }
  std::size_t cell(std::size_t line, std::size_t offset) const {
    return line * line_step_ + offset * cell_step_;
  }

  /// The part of a line from `begin` up to `end`, with no hole at either end.
  Segment segment(std::size_t line, std::size_t begin, std::size_t end) const {
    assert(begin < end && end <= length_);
    return {.first = static_cast<std::uint32_t>(cell(line, begin)),
            .length = static_cast<std::uint32_t>(end - begin),
            .hole_before = false,
            .hole_after = false};
  }

  Segments no_segments(search::BudgetTracker& tracker) const {
    return {.list = search::TrackedVector<Segment>(tracker),
            .step = cell_step_,
            .board_cells = lines_ * length_};
  }

 private:
  std::size_t lines_;
  std::size_t length_;
  std::size_t cell_step_;
  std::size_t line_step_;
};

Segments segments_along(const ColourTiles& tiles, Axis axis, search::BudgetTracker& tracker) {
  const LineNumbering numbering(tiles.size, axis);
  Segments segments = numbering.no_segments(tracker);

  for (std::size_t line = 0; line < numbering.lines(); ++line) {
    tracker.tick(numbering.length());
    std::size_t begin = 0;
    bool hole_before = false;
    for (std::size_t end = 0; end <= numbering.length(); ++end) {
      // The edge ends a segment just as a wall does.
      const bool is_edge = end == numbering.length();
      const std::uint8_t tile = is_edge ? kWallTile : tiles.cells[numbering.cell(line, end)];
      if (!is_wall_or_hole_tile(tile)) continue;

      if (end != begin) {
        Segment segment = numbering.segment(line, begin, end);
        segment.hole_before = hole_before;
        segment.hole_after = tile == kHoleTile;
        segments.list.push_back(segment);
      }
      begin = end + 1;
      hole_before = tile == kHoleTile;
    }
  }
  return segments;
}

Segments whole_lines_along(Size size, Axis axis, search::BudgetTracker& tracker) {
  const LineNumbering numbering(size, axis);
  Segments segments = numbering.no_segments(tracker);
  for (std::size_t line = 0; line < numbering.lines(); ++line) {
    segments.list.push_back(numbering.segment(line, 0, numbering.length()));
  }
  return segments;
}

}  // namespace

search::TrackedVector<std::uint32_t> Segments::index_by_cell() const {
  search::BudgetTracker& tracker = list.get_allocator().tracker();
  search::TrackedVector<std::uint32_t> indexes(board_cells, 0, tracker);
  for (std::uint32_t index = 0; index < list.size(); ++index) {
    const Segment& segment = list[index];
    for (std::size_t offset = 0; offset < segment.length; ++offset) {
      indexes[cell(segment, offset)] = index;
    }
  }
  return indexes;
}

SegmentsByAxis segments_of(const ColourTiles& tiles, search::BudgetTracker& tracker) {
  return {segments_along(tiles, kHorizontal, tracker), segments_along(tiles, kVertical, tracker)};
}

SegmentsByAxis whole_lines(Size size, search::BudgetTracker& tracker) {
  return {whole_lines_along(size, kHorizontal, tracker),
          whole_lines_along(size, kVertical, tracker)};
}

}  // namespace settle::tilt
