// Solving a board without walls or holes. That needs no search, though the shortest answer may have
// more presses than fit in 64 bits.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "search/budget_tracker.hpp"
#include "settle/big_int.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {

inline constexpr std::size_t kLoopPresses = 4;

/// Presses that go once round the board, such as LURD.
using PressLoop = std::array<Press, kLoopPresses>;

/// The first `length` presses of `loop` repeated for ever.
struct Spiral {
  PressLoop loop{};
  BigInt length;
};

/// Every shortest way from `start` to `target`, which must differ and have no walls or holes. The
/// list is empty if there is no way.
std::vector<Spiral> solve_open(const ColourTiles& start, const ColourTiles& target,
                               search::BudgetTracker& tracker);

}  // namespace settle::tilt
