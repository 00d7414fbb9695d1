// New shapes for an assignment's blocks, so that last year's solutions do not pass.
#pragma once

#include "base/random.hpp"
#include "settle/drop.hpp"

namespace settle::judge {

/// Gives each piece a shape that it did not have. No two get the same one, as long as there are
/// enough to go round. Throws InputError if the well is too narrow even for that.
void redraw_blocks(drop::Rules& rules, Random& random);

}  // namespace settle::judge
