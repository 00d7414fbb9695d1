#pragma once

#include "settle/drop.hpp"

namespace settle::drop {

/// A game that drops each block where it lies best at once, or nothing if that runs into the
/// ceiling. It needs no memory beyond the game, so a search can have it in hand before spending its
/// budget.
std::optional<std::vector<Move>> greedy_game(const Problem& problem);

}  // namespace settle::drop
