#pragma once

#include "settle/error.hpp"
#include "tilt/model/board_data.hpp"

namespace settle::tilt {

/// Counting and listing starts take one colour and no holes.
inline void check_countable(const Board& target) {
  const BoardData& data = target.data();
  if (data.has(Role::kHole)) {
    throw InputError("this board has holes, and starts are counted and listed only on boards without them",
                     "'tilt solve' takes holes; if the symbol means something else, give --legend");
  }
  if (data.codes_of(Role::kBox).size() > 1 && data.colours().size() > 1) {
    throw InputError("this board has several colours, and starts are counted and listed only for one",
                     "'tilt solve' takes colours; if a letter means something else, give --legend");
  }
}

}  // namespace settle::tilt
