// Keeping the promise that a board's text reads back as that board.
#pragma once

#include "tilt/model/board_data.hpp"

namespace settle::tilt {

/// A board keeps the symbols that it came in, unless the reader would then refuse its text or take
/// it for another board. In that case this changes to symbols that cannot mislead.
void respell_if_misleading(BoardData& data);

}  // namespace settle::tilt
