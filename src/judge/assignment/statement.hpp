#pragma once

#include "judge/problems/problem.hpp"

namespace settle::judge {

/// A problem in words, once for the handout and the package.
struct Statement {
  std::string title;
  std::vector<std::string> story;
  std::string input;
  std::string output;
};

Statement statement_of(const Assignment& assignment);

/// A page that prints well and needs no other file.
std::string handout_html(const Assignment& assignment, const Case& example);
std::string statement_tex(const Assignment& assignment);

}  // namespace settle::judge
