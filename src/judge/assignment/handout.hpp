// A problem's statement as a document: a page for the students, and LaTeX for the package.
#pragma once

#include <string>

#include "judge/problems/problem.hpp"

namespace settle::judge {

/// A page that prints well and needs no other file.
std::string handout_html(const Statement& statement, const Case& example,
                         const Illustration& illustration);

std::string statement_tex(const Statement& statement);

}  // namespace settle::judge
