// List games: one game a line, such as "Q0,I2,I6", in which each move is a letter and a column.
#pragma once

#include <functional>

#include "settle/drop.hpp"
#include "text/scanner.hpp"

namespace settle::drop {

/// Plays every line from the scanner's position to the end. If only scores are wanted, a long text
/// is shared out among threads.
void run_list_games(text::Scanner& scanner, const Rules& rules,
                    const std::function<void(const GameResult&)>& on_game,
                    const RunOptions& options);

}  // namespace settle::drop
