#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "tilt/count/press_map.hpp"

namespace settle::tilt {

/// Finds what BackwardSearch finds, as diagrams, at a cost that depends on the walls and not on how
/// many starts win. A press maps all segment counts onto far fewer images. Only those are searched,
/// and the rest take their values from them.
class ForwardSearch {
 public:
  /// Whether there are few enough segment counts for it to have a chance.
  static bool suits(const Board& target, search::BudgetTracker& tracker);

  /// The diagrams will read the segments in the order of their last cells in `cells`.
  ForwardSearch(const Board& target, std::span<const std::size_t> cells,
                search::BudgetTracker& tracker);

  /// As for PressMap.
  bool grow(std::size_t most_edges);
  /// By axis. Without `by_presses`, every win ends on 1.
  std::array<CountDiagram, 2> diagrams(bool by_presses) const;

 private:
  /// For the images of all the maps in turn: the fewest presses if the first is across their map's,
  /// or 0.
  search::TrackedVector<Node> presses_of_images() const;
  CountDiagram better_of(const CountDiagram& one, const CountDiagram& other, Axis axis) const;
  /// Where a map's images start among those of all.
  std::size_t first_image(std::size_t map) const;

  search::BudgetTracker& tracker_;
  SegmentsByAxis segments_;
  std::array<std::vector<std::size_t>, 2> orders_;
  /// By axis: the target's own counts, if a press along it makes the target of them.
  std::array<std::optional<SegmentCounts>, 2> goals_;
  /// In the order of kPresses.
  std::deque<PressMap> maps_;
};

}  // namespace settle::tilt
