// Marking one program.
#pragma once

#include <optional>
#include <vector>

#include "judge/programs/submission.hpp"
#include "judge/programs/toolchain.hpp"
#include "settle/grading.hpp"

namespace settle::judge {

/// As the public `grade`, for a source that has been read already. Without one it grades the
/// options' command.
Grade grade(const Assignment& assignment, const std::vector<Case>& cases,
            const std::optional<Submission>& submission, Toolchains& toolchains,
            const CheckOptions& options);

}  // namespace settle::judge
