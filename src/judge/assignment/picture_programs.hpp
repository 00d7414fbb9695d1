// The model solution and input validator of gravity-puzzle, for the problem table.
#pragma once

#include <string>

#include "settle/judge.hpp"

namespace settle::judge {

std::string picture_solution(const Assignment& assignment);
std::string picture_validator(const Assignment& assignment);

}  // namespace settle::judge
