// Reduces a diagram from the bottom up. Once the level below is reduced, two nodes are equivalent
// exactly if they have the same children, so interning them is enough.
#include "tilt/count/count_diagram.hpp"

#include <utility>

namespace settle::tilt {

CountDiagram reduced(const Layers& layers, search::TrackedVector<Node> ends,
                     const Segments& segments, std::span<const std::size_t> order) {
  assert(layers.size() == order.size());
  assert(ends.front() == kNoWin);
  search::BudgetTracker& tracker = ends.get_allocator().tracker();
  CountDiagram diagram{.segments = {order.begin(), order.end()}, .levels = {}};
  for (const std::size_t segment : order) {
    diagram.levels.emplace_back(segments.list[segment].length + 1, tracker);
  }

  // For each unreduced node of the level below, the node that it has become.
  search::TrackedVector<Node> below = std::move(ends);
  for (std::size_t left = order.size(); left > 0; --left) {
    tracker.check();
    const search::TrackedVector<Node>& children = layers[left - 1];
    NodeTable& table = diagram.levels[left - 1];
    search::TrackedVector<Node> merged(1, kNoWin, tracker);
    for (std::size_t first = 0; first < children.size(); first += table.arity()) {
      const auto child_at = [&](std::size_t count) { return below[children[first + count]]; };
      merged.push_back(table.add(child_at));
    }
    below = std::move(merged);
  }

  diagram.root = below.back();
  return diagram;
}

}  // namespace settle::tilt
