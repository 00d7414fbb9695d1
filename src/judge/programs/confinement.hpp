// Deciding whether programs run in a sandbox.
#pragma once

#include "settle/judge.hpp"

namespace settle::judge {

/// What a program is run for. Marks are given for other people's programs, so for those the judge
/// never does without a sandbox unless it is told to.
enum class Purpose { kChecking, kMarks };

/// Whether to confine the options' solution. Throws InputError if it must be confined and cannot.
bool choose_sandbox(const CheckOptions& options, Purpose purpose);

}  // namespace settle::judge
