// The generated cases of the drop problems.
#pragma once

#include <vector>

#include "judge/problems/problem.hpp"

namespace settle::judge {

/// Throws InputError if no block can be played in the well.
std::vector<Draft> draft_games(const Assignment& assignment, Random& random);

}  // namespace settle::judge
