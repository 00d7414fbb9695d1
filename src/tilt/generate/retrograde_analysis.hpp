// Finds, for many states of one layout at once, the fewest presses that sink the right boxes.
//
// It explores forwards from some seed states, breadth first, and records every press as an edge.
// Then it searches backwards along those edges from the states that win in one press:
//
//   seed --> a --> b --> win        presses:  seed 3,  a 2,  b 1
//            ^     |
//            c <---+                          c 3
//
// Every state that still has all its boxes is then a puzzle of known length.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "search/state_table.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {

class RetrogradeAnalysis {
 public:
  /// What `presses_from` returns for a state that is not a puzzle.
  static constexpr std::size_t kNoPuzzle = 0;

  /// The layout must outlive the analysis.
  RetrogradeAnalysis(const Layout& layout, search::BudgetTracker& tracker);

  /// Adds a state with all the boxes. The seeds must come before `explore`.
  void add_seed(const Kinds& kinds);
  /// Runs both searches. The forward one begins no new layer once there are `most_states`.
  void explore(std::size_t most_states);

  /// Whether the forward search reached every state that it could.
  bool is_complete() const { return complete_; }
  /// The states are numbered from 0 up to this.
  std::size_t size() const { return states_.size(); }
  /// The fewest presses that win. It is kNoPuzzle if the state has lost a box, cannot be won, or
  /// lies too near the edge of an incomplete search for its number to be sure.
  std::size_t presses_from(std::size_t state) const;
  Kinds kinds_of(std::size_t state) const { return space_->decode(states_.record(state)); }

 private:
  static constexpr std::uint32_t kNoEdge = 0;
  static constexpr std::uint32_t kNoWinKnown = 0;

  struct StateInfo {
    /// The presses from the nearest seed.
    std::uint32_t depth = 0;
    /// The presses to the nearest win along the recorded edges.
    std::uint32_t presses = kNoWinKnown;
    /// The edges that lead here form a linked list.
    std::uint32_t first_edge = kNoEdge;
    bool has_all_boxes = true;
  };
  struct Edge {
    std::uint32_t from;
    std::uint32_t next;
  };

  std::size_t add_state(const Word* key, std::uint32_t depth, bool has_all_boxes);
  void add_press(std::uint32_t from, const Word* key, Fate fate);
  void expand(std::size_t begin, std::size_t end);
  void walk_back();

  search::BudgetTracker& tracker_;
  std::unique_ptr<StateSpace> space_;
  search::BumpAllocator memory_;
  search::StateTable states_;
  search::TrackedVector<StateInfo> info_;
  /// The first is never used, so that its index can be kNoEdge.
  search::TrackedVector<Edge> edges_;
  /// The queue of the backward search: the states whose `presses` is known, nearest first.
  search::TrackedVector<std::uint32_t> winnable_;
  std::uint32_t layers_expanded_ = 0;
  bool complete_ = false;
};

}  // namespace settle::tilt
