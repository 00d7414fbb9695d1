// The fast form of counting: the same meet in the middle, with each layer split into groups.
//
// A group is the stacks whose columns have received the same sums. That helps in three ways:
//   - ColumnSums gives the same answer for a whole group, so it is asked once for each.
//   - A move takes a whole group to one group of the next layer, whose key is known beforehand.
//   - Equal stacks are in the same group. So a group is merged by itself, in a table that fits the
//     cache, and a layer is stored as plain arrays without any index.
//
//     this layer     column of a Q     next layer
//     2 2 0 0  ----------- 2 ------->  2 2 2 2      the stacks from both edges are merged
//     0 0 2 2  ----------- 0 -------^
//              ----------- 1 ------->  0 2 4 2
#pragma once

#include <optional>

#include "drop/step/column_sums.hpp"
#include "drop/step/pruning.hpp"

namespace settle::drop {

/// `sums` must be ready. Gives nothing if a stack needs more than two words, or the number of ways
/// to reach one needs more than one.
std::optional<BigInt> count_in_groups(const Plan& plan, const ColumnSums& sums, Pruning pruning,
                                      search::BudgetTracker& tracker);

}  // namespace settle::drop
