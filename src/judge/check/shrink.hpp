// Making a failing input smaller. These fill the column `shrink` of the problem table.
#pragma once

#include <string>

#include "judge/problems/problem.hpp"

namespace settle::judge {

void shrink_games(const Assignment& assignment, const std::string& input,
                  const StillFails& still_fails);
void shrink_picture(const Assignment& assignment, const std::string& input,
                    const StillFails& still_fails);

}  // namespace settle::judge
