// The C++ programs of a problem package.
#pragma once

#include "settle/judge.hpp"

namespace settle::judge {

std::string model_solution(const Assignment& assignment);

/// It exits with 42 if an input keeps the format and the bounds to the byte, and otherwise with 43.
std::string input_validator(const Assignment& assignment);

}  // namespace settle::judge
