// The classes of a layout along one axis. A *class* says how many boxes each segment holds. A press
// along the axis does the same to every arrangement of a class:
//
//   #.#+.#  and  .##+#.  are one class, with 2 boxes in the first segment and 1 in the second.
//
// The classes form a tree. The root has no boxes, and every other class is its parent with one more
// box, in the last of its segments that has any. So the path from a class up to the root lists its
// boxes from the last to the first.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/budget_tracker.hpp"
#include "tilt/census/family.hpp"
#include "tilt/model/direction.hpp"

namespace settle::tilt {

/// Classes are numbered from 0 for each number of boxes. The object keeps its memory from one
/// layout to the next.
class AxisClasses {
 public:
  /// The end of the segments that a press moves the boxes to. Usable as an index.
  enum End : std::size_t { kFirstEnd, kLastEnd };

  /// A run of open cells between walls, holes or edges.
  struct Segment {
    std::vector<std::uint8_t> cells;
    /// By end: whether a hole lies just past it, so that a press that way sinks all the boxes.
    std::array<bool, 2> drains{};
  };

  struct Class {
    /// A class with one box fewer.
    std::uint32_t parent;
    /// The segment of the box that the parent lacks, and how many boxes it holds with that one.
    std::uint8_t segment;
    std::uint8_t in_segment;
  };

  AxisClasses(Axis axis, Size size, std::size_t most_boxes, search::BudgetTracker& tracker);

  /// Finds the segments and the classes of this layout.
  void set_layout(LayoutBits layout);

  const Segment& segment(std::size_t index) const { return segments_[index]; }
  std::size_t count(std::size_t boxes) const { return classes_[boxes].size(); }
  Class at(std::size_t boxes, std::size_t index) const { return classes_[boxes][index]; }

  /// What a class becomes when one more box is put in `cell`, whose segment must have room.
  std::uint32_t with_box(std::size_t boxes, std::uint32_t index, std::size_t cell) const {
    const std::uint32_t larger = with_box_[boxes][index * segments_.size() + segment_of_[cell]];
    assert(larger != kNoClass);
    return larger;
  }

 private:
  static constexpr std::uint32_t kNoClass = UINT32_MAX;

  void add_segments_of_line(std::size_t line, LayoutBits layout);
  void add_children(std::size_t boxes);
  void link_earlier_segments(std::size_t boxes);

  Axis axis_;
  Size size_;
  std::vector<Segment> segments_;
  /// For each open cell, its segment.
  std::array<std::uint8_t, CensusFamily::kMostCells> segment_of_{};
  /// By number of boxes.
  std::vector<std::vector<Class>> classes_;
  /// By number of boxes, and then by class and segment: the class with one more box in that
  /// segment, or kNoClass if the segment is full.
  std::vector<search::TrackedVector<std::uint32_t>> with_box_;
};

}  // namespace settle::tilt
