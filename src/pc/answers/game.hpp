// Spells out, move by move, how a queue plays a solution.
#pragma once

#include <optional>
#include <span>

#include "pc/model/tile.hpp"
#include "pc/search/job.hpp"

namespace settle::pc {

/// Returns nothing if the tiles do not cover the queue.
std::optional<Game> game_of(const Job& job, std::span<const Tile> tiles, const Queue& queue);

}  // namespace settle::pc
