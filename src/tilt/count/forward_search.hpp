// Finds what BackwardSearch finds, at a cost that depends on the walls and not on how many starts
// win. That suits a target which most starts can reach, whose winning counts are too many to list.
//
// A press maps all the segment counts along its axis onto far fewer images across it (see
// press_map.hpp). After its first press a game is always at an image, so only those are searched:
//
//   all row counts       -- L, R -->   column images
//                                    U, D |     ^
//                                         v     | L, R
//   all column counts    -- U, D -->     row images
//
// A breadth-first search back from the target gives each image its fewest presses. Any other counts
// need one press more than the better of their two images. The four PressMaps lead from counts to
// images, so putting those numbers at their ends gives the answer for all counts as a diagram.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "tilt/count/goal_counts.hpp"
#include "tilt/count/press_map.hpp"

namespace settle::tilt {

class ForwardSearch {
 public:
  /// Whether the board has few enough segment counts for the search to have a chance.
  static bool suits(const Board& target, search::BudgetTracker& tracker);

  /// `cells` lists the open cells. The diagrams will read the segments in the order in which their
  /// last cells come there.
  ForwardSearch(const Board& target, std::span<const std::size_t> cells,
                search::BudgetTracker& tracker);

  /// Grows each PressMap to at most `most_edges`, and returns whether all four are complete.
  bool grow(std::size_t most_edges);
  /// By axis: the fewest presses if the first is along it. `grow` must have returned true.
  std::array<CountDiagram, 2> diagrams(Detail detail) const;

 private:
  /// The images of all the maps are numbered in one run, map by map. This is where a map's begin.
  std::size_t first_image(std::size_t map) const;
  void link_images(std::size_t map, search::TrackedVector<Node>& successors) const;
  void mark_goal(std::size_t map, search::TrackedVector<Node>& presses) const;
  search::TrackedVector<Node> presses_of_images() const;
  CountDiagram diagram_of(std::size_t map, const search::TrackedVector<Node>& presses,
                          Detail detail) const;
  CountDiagram better_of(const CountDiagram& one, const CountDiagram& other, Axis axis) const;

  search::BudgetTracker& tracker_;
  SegmentsByAxis segments_;
  /// By axis: the segments in the order in which the diagrams read them.
  std::array<std::vector<std::size_t>, 2> orders_;
  GoalCounts goals_;
  /// One for each press, in the order of kPresses.
  std::deque<PressMap> maps_;
};

}  // namespace settle::tilt
