#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "judge/problem.hpp"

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

std::vector<Draft> draft_games(const Arena& arena, Random& random);
std::vector<Draft> draft_pictures(Random& random);

}  // namespace settle::judge
