#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {

/// A case before it has a number and an answer.
struct Draft {
  /// What it tests, as words with dashes.
  std::string aim;
  std::string input;
  bool published = false;
};

/// At least this many are drafted.
inline constexpr std::size_t kFewestCases = 120;

/// As `make_cases`, from any source of draws.
std::vector<Case> draw_cases(const Assignment& assignment, Random random);

std::vector<Draft> draft_games(const DropProblem& problem, Random& random);
std::vector<Draft> draft_pictures(Random& random);

}  // namespace settle::judge
