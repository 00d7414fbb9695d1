// What a handout says and shows of the drop problems, for the problem table.
#pragma once

#include <optional>
#include <vector>

#include "judge/problems/problem.hpp"

namespace settle::judge {

Statement counted_game_statement(const Assignment& assignment);
Statement list_game_statement(const Assignment& assignment);

/// The first case of one game that clears a row and has something left to print.
std::optional<Case> choose_game_example(const Assignment& assignment,
                                        const std::vector<Case>& cases);

Illustration illustrate_game(const Assignment& assignment, const Case& example);

}  // namespace settle::judge
