// What a count reports if its budget ends.
#pragma once

#include <cstddef>

#include "base/format.hpp"
#include "drop/step/plan.hpp"
#include "search/budget_tracker.hpp"

namespace settle::drop {

inline void report_blocks_placed(search::BudgetTracker& tracker, const Plan& plan,
                                 std::size_t placed) {
  tracker.set_depth(placed);
  tracker.set_known(formatted("{} of the {} blocks had been placed", placed, plan.blocks()),
                    placed);
}

}  // namespace settle::drop
