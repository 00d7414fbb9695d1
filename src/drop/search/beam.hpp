// One beam search of a fixed width, from both ends of the game.
//
// While its layers are no larger than the width, it is a plain meet in the middle, and grows
// whichever side is smaller. Once both sides are too large, one of them leads: it goes on alone and
// keeps only its most promising stacks. The other stays whole, and is a wide target to meet.
//
//     leading side      1 -> 9 -> 81 -> width -> width -> width --+
//     other side                                  1 -> 7 -> 60 <--+
//
// Any game that it finds is real. If it never had to drop a stack, finding none is a proof.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "drop/step/column_sums.hpp"
#include "drop/step/plan.hpp"
#include "search/budget_tracker.hpp"

namespace settle::drop {

struct BeamResult {
  /// A column for each block, if a game was found.
  std::optional<std::vector<std::size_t>> columns{};
  /// Whether nothing was left out, so that finding no game proves that there is none.
  bool exhaustive = true;
};

/// Steps from at most `width` stacks of each layer. If the goal is a height with too many stacks to
/// list, it searches from the start alone and gives the lowest game that it saw.
BeamResult beam_search(const Plan& plan, const ColumnSums& sums, std::size_t width, Side leading,
                       search::BudgetTracker& tracker);

}  // namespace settle::drop
