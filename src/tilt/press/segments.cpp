#include "tilt/press/segments.hpp"

namespace settle::tilt {
namespace {

struct Lines {
  Lines(Size size, Axis axis)
      : count(axis == kHorizontal ? size.rows : size.columns),
        length(axis == kHorizontal ? size.columns : size.rows),
        step(axis == kHorizontal ? 1 : size.columns),
        spacing(axis == kHorizontal ? size.columns : 1) {}

  Segment part(std::size_t line, std::size_t begin, std::size_t end) const {
    return {static_cast<std::uint32_t>(line * spacing + begin * step),
            static_cast<std::uint32_t>(end - begin), false, false};
  }
  Segments none(search::BudgetTracker& tracker) const {
    return {search::TrackedVector<Segment>(tracker), step, count * length};
  }

  std::size_t count;
  std::size_t length;
  std::size_t step;
  std::size_t spacing;
};

Segments segments_along(const ColourTiles& tiles, Axis axis, search::BudgetTracker& tracker) {
  const Lines lines(tiles.size, axis);
  Segments segments = lines.none(tracker);
  for (std::size_t line = 0; line < lines.count; ++line) {
    tracker.tick(lines.length);
    std::size_t begin = 0;
    bool hole_before = false;
    for (std::size_t end = 0; end <= lines.length; ++end) {
      const std::uint8_t tile =
          end == lines.length ? kWallTile : tiles.cells[line * lines.spacing + end * lines.step];
      if (tile != kWallTile && tile != kHoleTile) continue;
      if (end != begin) {
        Segment& segment = segments.list.emplace_back(lines.part(line, begin, end));
        segment.hole_before = hole_before;
        segment.hole_after = tile == kHoleTile;
      }
      begin = end + 1;
      hole_before = tile == kHoleTile;
    }
  }
  return segments;
}

}  // namespace

search::TrackedVector<std::uint32_t> Segments::index_by_cell() const {
  search::TrackedVector<std::uint32_t> indexes(
      board_cells, 0, search::TrackedAllocator<std::uint32_t>(list.get_allocator()));
  for (std::uint32_t index = 0; index < list.size(); ++index) {
    for (std::size_t offset = 0; offset < list[index].length; ++offset) {
      indexes[cell(list[index], offset)] = index;
    }
  }
  return indexes;
}

SegmentsByAxis segments_of(const ColourTiles& tiles, search::BudgetTracker& tracker) {
  return {segments_along(tiles, kHorizontal, tracker), segments_along(tiles, kVertical, tracker)};
}

SegmentsByAxis whole_lines(Size size, search::BudgetTracker& tracker) {
  const auto along = [&](Axis axis) {
    const Lines lines(size, axis);
    Segments segments = lines.none(tracker);
    for (std::size_t line = 0; line < lines.count; ++line) {
      segments.list.push_back(lines.part(line, 0, lines.length));
    }
    return segments;
  };
  return {along(kHorizontal), along(kVertical)};
}

}  // namespace settle::tilt
