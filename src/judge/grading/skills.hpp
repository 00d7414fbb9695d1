// The skills that marks are given for, and which of them a case calls for. That is decided by what
// happens in the case and not by its name, so a teacher's own cases are sorted too.
#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "judge/problems/problem.hpp"

namespace settle::judge {

/// Both lists go from the easiest skill to the hardest.
inline constexpr std::array kGameSkills{kOtherCases,
                                        Skill{"blocks land where they should", 30},
                                        Skill{"a full row goes", 20},
                                        Skill{"blocks land after a clear", 20},
                                        Skill{"several rows go at once", 15},
                                        Skill{"tall stacks and long games", 15}};

inline constexpr std::array kPictureSkills{
    kOtherCases, Skill{"a board that is its only start", 8}, Skill{"at rest along one axis", 27},
    Skill{"at rest in a corner", 35}, Skill{"counts past the modulus", 30}};

/// The hardest skill that a case calls for, as an index into its problem's list.
std::size_t skill_of(const Assignment& assignment, const Case& one);

// The functions below fill the column `hardest_skill` of the problem table.

std::size_t hardest_game_skill(const Assignment& assignment, const std::string& input);
std::size_t hardest_picture_skill(const Assignment& assignment, const std::string& input);

}  // namespace settle::judge
