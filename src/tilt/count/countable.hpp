#pragma once

#include "settle/error.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {

/// Counting and listing starts take one colour and no holes.
inline void check_countable(const Board& target) {
  const BoardData& data = target.data();
  if (data.has(Role::kHole)) {
    throw InputError(
        "this board has holes, and starts are counted and listed only on boards without them", {},
        {}, {Fault::kBoardHasHoles});
  }
  if (data.codes_of(Role::kBox).size() > 1 && data.colours().size() > 1) {
    throw InputError(
        "this board has several colours, and starts are counted and listed only for one", {}, {},
        {Fault::kBoardHasColours});
  }
}

}  // namespace settle::tilt
