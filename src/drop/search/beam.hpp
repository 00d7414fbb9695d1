#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "drop/step/plan.hpp"
#include "drop/step/step.hpp"
#include "search/budget_tracker.hpp"

namespace settle::drop {

struct Attempt {
  /// A column for each block.
  std::optional<std::vector<std::size_t>> columns;
  /// Whether nothing was left out, so that finding no game proves there is none.
  bool exhaustive = true;
};

/// Looks for a game with at most `width` stacks in a layer. Both sides grow in full while they fit;
/// then the `leading` side goes on alone, keeping its tidiest stacks. If the goal is a height, the
/// lowest game seen is returned.
Attempt attempt(const Plan& plan, const ColumnSums& sums, std::size_t width, Side leading,
                search::BudgetTracker& tracker);

}  // namespace settle::drop
