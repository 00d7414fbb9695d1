#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "search/budget_tracker.hpp"
#include "settle/big_int.hpp"
#include "tilt/model/tiles.hpp"

namespace settle::tilt {

/// The first `length` presses of `loop` repeated for ever.
struct Spiral {
  std::array<Press, 4> loop{};
  BigInt length;
};

/// Every shortest way between two different boards without walls or holes, found without a search.
std::vector<Spiral> solve_open(const ColourTiles& start, const ColourTiles& target,
                               search::BudgetTracker& tracker);

}  // namespace settle::tilt
