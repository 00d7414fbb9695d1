// The generated cases of gravity-puzzle.
#pragma once

#include <vector>

#include "judge/problems/problem.hpp"

namespace settle::judge {

std::vector<Draft> draft_pictures(const Assignment& assignment, Random& random);

}  // namespace settle::judge
