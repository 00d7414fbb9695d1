#pragma once

#include "search/expander.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {

/// The states of a finished search that lie on a shortest path, found layer by layer back from the
/// goal.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the table must come after its memory.
class ShortestWays {
 public:
  /// The key under which the search keeps the result of a press, or null.
  using Filing = std::function<const Word*(const Word* key, Fate fate)>;

  ShortestWays(StateSpace& space, const std::vector<Word>& goal, Filing filing,
               search::BudgetTracker& tracker);

  void add_earlier_layer(const search::Frontier& layer);
  /// Once the start's layer is in: in alphabetical order, until `visit` returns false.
  void list(const std::function<bool(const std::vector<Press>&)>& visit);

 private:
  /// For D, L, R and U: the next state's index plus one, or 0.
  using Exits = std::array<std::uint32_t, 4>;

  void add_states(std::span<const Word* const> keys, std::size_t later_begin,
                  std::size_t later_end);

  StateSpace& space_;
  Filing filing_;
  search::BudgetTracker& tracker_;
  search::BumpAllocator memory_;
  /// The goal comes first, and the start last.
  search::StateTable states_;
  search::TrackedVector<Exits> exits_;
  std::size_t last_layer_ = 0;
};

}  // namespace settle::tilt
