// Cuts a layout into segments, and grows the tree of classes one box at a time.
#include "tilt/census/axis_classes.hpp"

namespace settle::tilt {

AxisClasses::AxisClasses(Axis axis, Size size, std::size_t most_boxes,
                         search::BudgetTracker& tracker)
    : axis_(axis),
      size_(size),
      classes_(most_boxes + 1),
      with_box_(most_boxes, search::TrackedVector<std::uint32_t>(tracker)) {
  classes_[0].push_back({.parent = kNoClass, .segment = 0, .in_segment = 0});
}

void AxisClasses::set_layout(LayoutBits layout) {
  assert((layout.walls & layout.holes) == 0);
  segments_.clear();
  const std::size_t lines = number_of_lines(size_, axis_);
  for (std::size_t line = 0; line < lines; ++line) add_segments_of_line(line, layout);

  for (std::size_t boxes = 0; boxes < with_box_.size(); ++boxes) {
    add_children(boxes);
    link_earlier_segments(boxes);
  }
}

void AxisClasses::add_segments_of_line(std::size_t line, LayoutBits layout) {
  const std::size_t length = length_of_lines(size_, axis_);
  const std::size_t first = axis_ == kHorizontal ? line * size_.columns : line;
  const std::size_t step = axis_ == kHorizontal ? 1 : size_.columns;

  bool was_open = false;
  bool was_hole = false;
  for (std::size_t offset = 0; offset < length; ++offset) {
    const std::size_t cell = first + offset * step;
    const bool is_hole = bits::test_bit(&layout.holes, cell);
    const bool is_open = !is_hole && !bits::test_bit(&layout.walls, cell);

    if (is_open && !was_open) {
      segments_.emplace_back();
      segments_.back().drains[kFirstEnd] = was_hole;
    }
    if (is_open) {
      segments_.back().cells.push_back(static_cast<std::uint8_t>(cell));
      segment_of_[cell] = static_cast<std::uint8_t>(segments_.size() - 1);
    } else if (was_open) {
      segments_.back().drains[kLastEnd] = is_hole;
    }

    was_open = is_open;
    was_hole = is_hole;
  }
}

/// Makes the classes of `boxes + 1` boxes. A class has a child for its own last segment and for
/// each later one, if that segment has room.
void AxisClasses::add_children(std::size_t boxes) {
  const std::size_t segments = segments_.size();
  std::vector<Class>& children = classes_[boxes + 1];
  search::TrackedVector<std::uint32_t>& table = with_box_[boxes];
  children.clear();
  table.assign(count(boxes) * segments, kNoClass);

  for (std::uint32_t index = 0; index < count(boxes); ++index) {
    const Class parent = at(boxes, index);
    for (std::size_t segment = parent.segment; segment < segments; ++segment) {
      const std::size_t held = segment == parent.segment ? parent.in_segment : 0;
      if (held == segments_[segment].cells.size()) continue;

      table[index * segments + segment] = static_cast<std::uint32_t>(children.size());
      children.push_back({.parent = index,
                          .segment = static_cast<std::uint8_t>(segment),
                          .in_segment = static_cast<std::uint8_t>(held + 1)});
    }
  }
}

/// Fills in the rest of the table. Adding a box to an earlier segment gives the same class as
/// taking the last box off, adding the new one, and putting the last one back. That last step makes
/// a child, which is in the table already.
void AxisClasses::link_earlier_segments(std::size_t boxes) {
  const std::size_t segments = segments_.size();
  search::TrackedVector<std::uint32_t>& table = with_box_[boxes];
  for (std::uint32_t index = 0; index < count(boxes); ++index) {
    const Class own = at(boxes, index);
    for (std::size_t segment = 0; segment < own.segment; ++segment) {
      const std::uint32_t sibling = with_box_[boxes - 1][own.parent * segments + segment];
      if (sibling == kNoClass) continue;
      table[index * segments + segment] = table[sibling * segments + own.segment];
    }
  }
}

}  // namespace settle::tilt
