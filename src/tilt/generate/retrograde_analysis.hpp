#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "search/state_table.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {

/// How far from a win by sinking each state of a layout is: explores forward from some seeds, then
/// walks back from the wins.
class RetrogradeAnalysis {
 public:
  RetrogradeAnalysis(const Layout& layout, search::BudgetTracker& tracker);

  void add_seed(const Kinds& kinds);
  /// Stops adding layers once there are `most_states`.
  void explore(std::size_t most_states);

  bool is_complete() const { return complete_; }
  std::size_t size() const { return states_.size(); }
  /// The fewest presses that win from a state which still has all its boxes. 0 if it lacks one,
  /// cannot win, or lies too near the edge of an incomplete exploration to be sure.
  std::size_t presses_from(std::size_t state) const;
  Kinds kinds_of(std::size_t state) const { return space_->decode(states_.record(state)); }

 private:
  struct Notes {
    std::uint32_t depth;
    std::uint32_t presses;
    /// The first of the edges that lead here, or 0.
    std::uint32_t first_edge;
    bool has_all_boxes;
  };
  struct Edge {
    std::uint32_t from;
    std::uint32_t next;
  };

  std::size_t add_state(const Word* key, std::uint32_t depth, bool has_all_boxes);
  void expand(std::size_t begin, std::size_t end);
  void walk_back();

  search::BudgetTracker& tracker_;
  std::unique_ptr<StateSpace> space_;
  search::BumpAllocator memory_;
  search::StateTable states_;
  search::TrackedVector<Notes> notes_;
  search::TrackedVector<Edge> edges_;
  /// States whose `presses` is known, nearest first.
  search::TrackedVector<std::uint32_t> winnable_;
  std::uint32_t layers_expanded_ = 0;
  bool complete_ = false;
};

}  // namespace settle::tilt
