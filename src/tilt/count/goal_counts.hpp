// Where both counting searches start: the segment counts that one press turns into the target.
#pragma once

#include <array>
#include <optional>

#include "tilt/count/segment_counts.hpp"
#include "tilt/model/board_data.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {

/// By axis: the target's own counts, or nothing if no press along that axis can make the target.
using GoalCounts = std::array<std::optional<SegmentCounts>, 2>;

inline bool is_at_rest(const ColourTiles& tiles, Press press) {
  ColourTiles pressed = tiles;
  pressed.press(press);
  return pressed.cells == tiles.cells;
}

/// A board is at rest under the press that made it. Conversely, a press that leaves the target as
/// it is makes the target of every board with the same counts.
inline GoalCounts goal_counts_of(const Board& target, const SegmentsByAxis& segments) {
  const ColourTiles tiles = tiles_of(target);
  const bits::BitMatrix boxes = target.data().select(Role::kBox);
  GoalCounts goals;
  for (const Press press : kPresses) {
    const Axis axis = axis_of(press);
    if (!goals[axis] && is_at_rest(tiles, press)) {
      goals[axis] = segment_counts_of(boxes, segments[axis], axis);
    }
  }
  return goals;
}

}  // namespace settle::tilt
