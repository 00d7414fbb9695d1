#pragma once

#include <optional>

#include "drop/step/column_sums.hpp"
#include "drop/step/pruning.hpp"

namespace settle::drop {

/// Counts games with the stacks grouped by what their columns have received. `sums` is asked once
/// for a group, and stacks can be equal only within one, so they are merged in the cache and stored
/// without an index. Gives nothing if a stack needs more than two words, or the ways to reach one
/// need more than one.
std::optional<BigInt> count_in_groups(const Plan& plan, const ColumnSums& sums, Pruning pruning,
                                      search::BudgetTracker& tracker);

}  // namespace settle::drop
