// Writing an answer as Moves. One of up to 1,000 presses is written out. In a longer one, whatever
// repeats becomes a group, as in DL(ULDR)^250UR.
#pragma once

#include <vector>

#include "settle/tilt.hpp"
#include "tilt/solve/open_board.hpp"

namespace settle::tilt {

Moves as_moves(const std::vector<Press>& presses);
Moves as_moves(const Spiral& spiral);

}  // namespace settle::tilt
