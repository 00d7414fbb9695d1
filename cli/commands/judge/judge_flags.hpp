// What the commands of the judge share.
#pragma once

#include <settle/judge.hpp>
#include <string>

#include "support/flags.hpp"

namespace settle::cli {

inline constexpr Flag kProblem{"PROBLEM", "", "skku-tris, stack-height or gravity-puzzle", Flag::Use::kRequired};

judge::Assignment assignment_of(const Arguments& arguments, Console& console);

/// Says which stand-in blocks generated cases leave out; empty if none.
std::string untested_remark(const judge::Assignment& assignment);

}  // namespace settle::cli
