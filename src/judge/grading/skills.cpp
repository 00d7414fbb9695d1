#include "judge/grading/skills.hpp"

#include "base/word.hpp"
#include "judge/problems/problem.hpp"

namespace settle::judge {
namespace {

constexpr std::size_t kOtherCases = 0;
constexpr std::array<Skill, 6> kDropSkills{{{"other cases", 20},
                                            {"blocks land where they should", 30},
                                            {"a full row goes", 20},
                                            {"blocks land after a clear", 20},
                                            {"several rows go at once", 15},
                                            {"tall stacks and long games", 15}}};
constexpr std::array<Skill, 5> kPictureSkills{{{"other cases", 20},
                                               {"a board that is its only start", 8},
                                               {"at rest along one axis", 27},
                                               {"at rest in a corner", 35},
                                               {"counts past the modulus", 30}}};

std::size_t skill_in_game(const DropProblem& problem, const Game& game) {
  std::size_t skill = game.size() >= problem.max_blocks ? 5 : 1;
  std::size_t clears = 0;
  drop::play(problem.rules, game, {}, [&](const drop::Step& step) {
    const std::size_t rows = bits::count_ones(step.landing.cleared);
    if (rows != 0) skill = std::max<std::size_t>(skill, rows == 1 ? 2 : 4);
    if (clears != 0) skill = std::max<std::size_t>(skill, 3);
    if (step.landing.row + problem.shape(step.move).height() >= problem.max_rows) skill = 5;
    clears += rows;
  });
  return skill;
}

std::size_t skill_in_picture(const std::string& input) {
  const tilt::Board board = tilt::parse_board(input);
  const std::optional<tilt::CountTerms> terms = tilt::count_terms(board, {kContestModulus});
  if (!terms) return kOtherCases;
  const Count count = tilt::count_starts(board, {kContestModulus});
  if (count.reduced) return 4;
  if (count.value == 1) return 1;
  return terms->rests_horizontally && terms->rests_vertically ? 3 : 2;
}

}  // namespace

std::span<const Skill> skills_of(Problem problem) {
  return problem == Problem::kGravityPuzzle ? std::span<const Skill>(kPictureSkills)
                                            : std::span<const Skill>(kDropSkills);
}

std::size_t skill_of(const Assignment& assignment, const Case& one) {
  if (!library_agrees(assignment, one)) return kOtherCases;
  if (assignment.problem == Problem::kGravityPuzzle) return skill_in_picture(one.input);
  const DropProblem problem(assignment);
  std::size_t skill = kOtherCases;
  for (const Game& game : problem.games_in(one.input)) {
    skill = std::max(skill, skill_in_game(problem, game));
  }
  return skill;
}

}  // namespace settle::judge
