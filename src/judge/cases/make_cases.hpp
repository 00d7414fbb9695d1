// Generating the cases of any problem.
#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "settle/judge.hpp"

namespace settle::judge {

/// A case's name starts with its group. Students may see the samples only.
inline constexpr std::string_view kSampleGroup = "sample/";
inline constexpr std::string_view kSecretGroup = "secret/";

/// As `make_cases`, from any source of random numbers.
std::vector<Case> draw_cases(const Assignment& assignment, Random random);

}  // namespace settle::judge
