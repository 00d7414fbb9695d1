#pragma once

#include <optional>
#include <vector>

#include "search/budget_tracker.hpp"
#include "settle/big_int.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {

struct ShortestPath {
  std::vector<Press> presses;
  /// How many there are of that length, if asked.
  std::optional<BigInt> count;
};

/// Breadth-first search from `start`, which must not win already. Without a `target`, a state wins
/// when it has no box of an odd kind. A target may hold kAnyKind.
std::optional<ShortestPath> find_shortest_path(const Layout& layout, const Kinds& start,
                                               const std::optional<Kinds>& target, bool count,
                                               search::BudgetTracker& tracker);

/// The same search, visiting every shortest path in alphabetical order until `visit` returns false.
/// Returns whether there is one.
bool list_shortest_paths(const Layout& layout, const Kinds& start,
                         const std::optional<Kinds>& target,
                         const std::function<bool(const std::vector<Press>&)>& visit,
                         search::BudgetTracker& tracker);

}  // namespace settle::tilt
