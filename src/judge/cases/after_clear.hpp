// Games that look at what a clear has left behind. Programs that keep each column's top, or a count
// for each row, go wrong there in ways that show only in some columns, at some depths, or at the
// next clear.
#pragma once

#include "judge/cases/case_list.hpp"

namespace settle::judge {

struct AimedGame {
  std::string aim;
  Game game;
};

/// The shortest game found for each column and depth, each kind of clear that follows another, and
/// each row of the well.
std::vector<AimedGame> games_after_clears(const DropProblem& problem, Random& random);

}  // namespace settle::judge
