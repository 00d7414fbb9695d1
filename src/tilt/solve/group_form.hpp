#pragma once

#include <vector>

#include "settle/tilt.hpp"
#include "tilt/solve/open_board.hpp"

namespace settle::tilt {

/// Answers of up to 1,000 presses are written out. In longer ones, what repeats becomes a group.
Moves as_moves(const std::vector<Press>& presses);
Moves as_moves(const Spiral& spiral);

}  // namespace settle::tilt
