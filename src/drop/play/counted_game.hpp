// A counted game: the number of blocks, and then a name and a column for each, as in "2  1 0  5 8".
#pragma once

#include <functional>

#include "settle/drop.hpp"
#include "text/heading.hpp"
#include "text/scanner.hpp"

namespace settle::drop {

/// Plays the game that starts at the scanner's position, which must be all of the remaining text.
void run_counted_game(text::Scanner& scanner, text::SkippedLines& skipped,
                      const std::function<void(const GameResult&)>& on_game,
                      const RunOptions& options);

}  // namespace settle::drop
