// Counts the winnable starts of a board with walls, in three stages:
//
//   1. A search finds the segment counts that win    backward_search.hpp or forward_search.hpp
//      along each axis.
//   2. Those of each axis become a diagram that      decision_diagram.hpp
//      reads a start cell by cell.
//   3. The two diagrams are walked together, so      transfer_matrix.hpp
//      that each start counts once.
#pragma once

#include "search/budget_tracker.hpp"
#include "settle/tilt.hpp"
#include "tilt/count/count_diagram.hpp"
#include "tilt/count/transfer_matrix.hpp"

namespace settle::tilt {

/// Which search does the first stage. Tests choose one, to show that both give the same counts.
enum class CountingSearch { kShorter, kBackward, kForward };

/// The target must have one colour and no holes. With Detail::kTotalOnly, only the sum of the
/// result has a meaning.
StartsByPresses count_walled(const Board& target, Detail detail, search::BudgetTracker& tracker,
                             CountingSearch kind = CountingSearch::kShorter);

}  // namespace settle::tilt
