// The states and presses that lie on some shortest path, as a directed acyclic graph.
//
// A breadth-first search keeps only one parent for each state, so the graph is built afterwards,
// from the goal backward. A state of layer d belongs to it if a press leads to a state of layer
// d + 1 that belongs. Those marked x here do not:
//
//     layer 0     layer 1     layer 2     layer 3
//     start ----> o --------> o --------> goal
//           \---> o --------> o -----/
//            \--> x --------> x
//
// Every walk from the start then ends at the goal, so listing the paths meets no dead end.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "search/expander.hpp"
#include "tilt/press/state_space.hpp"
#include "tilt/solve/shortest_path.hpp"

namespace settle::tilt {

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the table must come after its memory.
class ShortestPathDag {
 public:
  /// Gives the key under which the search stored the result of a press, or null if it did not.
  using KeyToStore = std::function<const Word*(const Word* result, Fate fate)>;

  /// Makes a graph that has only the goal.
  ShortestPathDag(StateSpace& space, const std::vector<Word>& goal, KeyToStore key_to_store,
                  search::BudgetTracker& tracker);

  /// Call this for each layer of the search, from the one before the goal's back to the start's.
  void add_earlier_layer(const search::Frontier& layer);
  /// Visits the paths in alphabetical order, once the start's layer has been added.
  void list_paths(const PathVisitor& visit);

 private:
  /// States are numbered in the order in which they are added. So the goal is the first, the start
  /// is the last, and each layer is a range.
  using Node = std::uint32_t;
  static constexpr Node kGoal = 0;
  static constexpr Node kNoNode = UINT32_MAX;

  /// The node that each press leads to, in alphabetical order of the presses.
  using Edges = std::array<Node, kPresses.size()>;
  static constexpr Edges kNoEdges{kNoNode, kNoNode, kNoNode, kNoNode};

  /// The node of the later layer that a press has led to, or kNoNode.
  Node find_in_later_layer(const Word* result, Fate fate) const;
  /// Adds those of the states that have an edge into the later layer.
  void add_states(std::span<const Word* const> keys);

  StateSpace& space_;
  KeyToStore key_to_store_;
  search::BudgetTracker& tracker_;
  search::BumpAllocator memory_;
  search::StateTable nodes_;
  search::TrackedVector<Edges> edges_;
  /// The range of nodes in the layer that was last completed.
  std::size_t later_begin_ = 0;
  std::size_t later_end_ = 1;
};

}  // namespace settle::tilt
