// Games that test what a clear has left behind. A program that keeps each column's top, or a count
// for each row, can go wrong there in ways that show only in some columns, at some depths, or at
// the next clear.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "judge/problems/game_problem.hpp"

namespace settle::judge {

struct AimedGame {
  std::string aim;
  Game game;
};

/// The shortest game found for each column and depth of a fall, each kind of clear that follows
/// another, and each row of the well.
std::vector<AimedGame> games_after_clears(const GameProblem& problem, Random& random);

}  // namespace settle::judge
