// The flags that the judge's commands share.
#pragma once

#include <string>

#include "support/flags.hpp"

namespace settle::cli {

/// It is text and no choice, since the library takes these names in either letter case.
inline constexpr Option kProblem{.name = "PROBLEM",
                                 .kind = Option::Kind::kText,
                                 .help = "The problem",
                                 .choices = judge::problem_names,
                                 .is_required = true};

inline constexpr Option kNewFolder{.name = "DIR",
                                   .kind = Option::Kind::kText,
                                   .help = "A new or empty folder",
                                   .is_required = true};

inline constexpr Option kCases{.name = "cases",
                               .kind = Option::Kind::kText,
                               .placeholder = "DIR",
                               .help = "Run this folder's inputs against its outputs instead"};

/// What `check` and `grade` both take, after their own flags.
std::vector<Option> running_flags();

judge::Assignment assignment_of(const Arguments& arguments, Console& console);

/// It has no solution yet. The progress line counts `things`, such as "cases".
judge::CheckOptions check_options_of(const Arguments& arguments, Console& console,
                                     std::string_view things);

/// The folder that --cases names, or the generated cases.
judge::CaseFolder cases_of(const Arguments& arguments, Console& console, bool for_marks);

/// The stand-in blocks that were left out of the cases. A teacher's own cases may play them all.
std::vector<std::string> untested_of(const judge::Assignment& assignment,
                                     const Arguments& arguments);

/// Says so, for at least one block.
std::string untested_remark(const std::vector<std::string>& names);

}  // namespace settle::cli
