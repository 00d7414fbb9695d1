// What the commands of the judge share.
#pragma once

#include <settle/judge.hpp>
#include <string>

#include "support/flags.hpp"

namespace settle::cli {

inline constexpr Flag kProblem{"PROBLEM", "", "skku-tris, stack-height or gravity-puzzle",
                               Flag::Use::kRequired};

inline constexpr Flag kCases{"--cases", "DIR",
                             "Run this folder's inputs against its outputs instead"};
inline constexpr Flag kFlat{
    "--flat", "", "Write the cases as NAME.in and NAME.out in one folder, as oj reads them"};

/// What `check` and `grade` both take, after their own flags.
std::vector<Flag> with_running_flags(std::vector<Flag> own);
judge::CheckOptions check_options_of(const Arguments& arguments, Console& console,
                                     const char* counted_things);
/// The folder that --cases names, or the generated ones.
judge::CaseFolder cases_of(const Arguments& arguments, Console& console, bool for_marks);

judge::Assignment assignment_of(const Arguments& arguments, Console& console);

/// Says which stand-in blocks generated cases leave out; empty if none.
std::string untested_remark(const judge::Assignment& assignment);

}  // namespace settle::cli
