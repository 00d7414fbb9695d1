// Which targets can have their starts counted, listed and sampled.
#pragma once

#include "settle/error.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {

/// Throws InputError unless the target has at most one colour and no holes. Only then do the
/// numbers of boxes in the segments decide what a press makes of a board.
inline void check_countable(const Board& target) {
  const BoardData& data = target.data();
  if (data.has(Role::kHole)) {
    throw InputError(
        "this board has holes, and starts are counted and listed only on boards without them", {},
        {}, {Fault::kBoardHasHoles});
  }

  // The palette is tested first, because finding the colours in use takes a pass over the board.
  if (data.codes_of(Role::kBox).size() > 1 && data.colours().size() > 1) {
    throw InputError(
        "this board has several colours, and starts are counted and listed only for one", {}, {},
        {Fault::kBoardHasColours});
  }
}

}  // namespace settle::tilt
