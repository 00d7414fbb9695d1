#pragma once

#include <span>

#include "settle/judge.hpp"

namespace settle::judge {

struct Skill {
  const char* name;
  /// Its share of the points, among the skills that have cases.
  unsigned weight;
};

std::span<const Skill> skills_of(Problem problem);

/// The hardest skill that a case calls for, as an index. It goes by what the case does, so it suits
/// a teacher's own too.
std::size_t skill_of(const Assignment& assignment, const Case& one);

}  // namespace settle::judge
