// A quick, fairly low game, for a search to fall back on if its budget ends.
#pragma once

#include <optional>
#include <vector>

#include "settle/drop.hpp"

namespace settle::drop {

/// Drops each block where it lies best, without looking ahead. Gives nothing if that runs into the
/// ceiling. It needs no memory beyond the game and its well.
std::optional<std::vector<Move>> greedy_game(const Problem& problem);

}  // namespace settle::drop
