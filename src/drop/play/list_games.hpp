#pragma once

#include <functional>

#include "settle/drop.hpp"
#include "text/scanner.hpp"

namespace settle::drop {

/// Plays one game a line, from the scanner's position to the end. Long texts are shared out among
/// threads.
void run_list_games(text::Scanner& scanner, const Rules& rules,
                    const std::function<void(const GameResult&)>& on_game,
                    const RunOptions& options);

}  // namespace settle::drop
