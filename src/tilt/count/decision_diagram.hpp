#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "search/budget_tracker.hpp"
#include "tilt/count/backward_search.hpp"
#include "tilt/count/count_diagram.hpp"

namespace settle::tilt {

/// A decision diagram that reads a start cell by cell and ends on the presses that it needs if the
/// first is along one axis. Partial starts that no remaining cells can tell apart share a node.
class DecisionDiagram {
 public:
  /// `order` lists every open cell. Without `by_presses`, every win ends on 1.
  DecisionDiagram(const BackwardSearch& found, Axis axis, std::span<const std::size_t> order,
                  bool by_presses, search::BudgetTracker& tracker);

  /// The same from a diagram whose segments end in that order.
  DecisionDiagram(CountDiagram counts, const Segments& segments, std::span<const std::size_t> order,
                  search::BudgetTracker& tracker);

  Node root() const { return root_; }
  /// For each node before cell number `level`: the next node if the cell is empty, and if it holds
  /// a box.
  std::span<const std::array<Node, 2>> branches(std::size_t level) const { return levels_[level]; }

 private:
  std::vector<search::TrackedVector<std::array<Node, 2>>> levels_;
  Node root_ = 0;
};

}  // namespace settle::tilt
