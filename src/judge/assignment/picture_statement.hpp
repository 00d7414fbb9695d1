// What a handout says and shows of gravity-puzzle, for the problem table.
#pragma once

#include <optional>
#include <vector>

#include "judge/problems/problem.hpp"

namespace settle::judge {

Statement picture_statement(const Assignment& assignment);

std::optional<Case> choose_picture_example(const Assignment& assignment,
                                           const std::vector<Case>& cases);

Illustration illustrate_picture(const Assignment& assignment, const Case& example);

}  // namespace settle::judge
