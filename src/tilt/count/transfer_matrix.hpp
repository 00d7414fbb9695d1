#pragma once

#include <cstddef>
#include <map>

#include "search/budget_tracker.hpp"
#include "settle/tilt.hpp"

namespace settle::tilt {

/// Tests choose one, to show that both give the same counts.
enum class CountingSearch { kShorter, kBackward, kForward };

/// The winnable starts of a target with one colour, walls and no holes, by fewest presses. Without
/// `by_presses` only their sum is meaningful, which takes less work.
std::map<std::size_t, BigInt> count_walled(const Board& target, bool by_presses,
                                           search::BudgetTracker& tracker,
                                           CountingSearch kind = CountingSearch::kShorter);

}  // namespace settle::tilt
