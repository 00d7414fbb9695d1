// Counting games with a choice of pruning rules. The public count_games turns them all on.
#pragma once

#include "drop/step/pruning.hpp"
#include "settle/drop.hpp"

namespace settle::drop {

/// The exact number of games that end on the target.
BigInt count_games(const Problem& problem, Pruning pruning, const Budget& budget);

}  // namespace settle::drop
