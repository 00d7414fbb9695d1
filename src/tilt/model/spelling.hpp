#pragma once

#include "tilt/model/board_data.hpp"

namespace settle::tilt {

/// A board keeps the symbols that it came in, unless its text would then read back as another
/// board.
void respell_if_misleading(BoardData& data);

}  // namespace settle::tilt
