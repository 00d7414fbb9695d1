// The breadth-first search for the fewest presses that win a puzzle.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "search/budget_tracker.hpp"
#include "settle/big_int.hpp"
#include "tilt/press/state_space.hpp"

namespace settle::tilt {

/// A puzzle in the search's terms. Its start must not win already.
struct PathProblem {
  Layout layout;
  Kinds start;
  /// The state that wins, in which kAnyKind matches any box or none. Without a target, a state wins
  /// if it has no box of an odd kind.
  std::optional<Kinds> target;
};

struct ShortestPath {
  std::vector<Press> presses;
  /// The number of winning sequences of that length, if they were counted.
  std::optional<BigInt> count;
};

/// Returns nothing if no sequence wins.
std::optional<ShortestPath> find_shortest_path(const PathProblem& problem, bool count_paths,
                                               search::BudgetTracker& tracker);

/// Returns false to end the listing.
using PathVisitor = std::function<bool(const std::vector<Press>&)>;

/// Visits every shortest path, in alphabetical order, and returns whether there is one.
bool list_shortest_paths(const PathProblem& problem, const PathVisitor& visit,
                         search::BudgetTracker& tracker);

}  // namespace settle::tilt
