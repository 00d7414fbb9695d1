// Deciding whether programs run in a sandbox.
#pragma once

#include "settle/judge.hpp"

namespace settle::judge {

/// What a program is run for. Where there is no sandbox, a source that is to be marked is refused,
/// and one that is only checked runs with a note.
enum class Purpose { kChecking, kMarks };

/// Whether to confine the options' solution. Throws InputError if it must be confined and cannot.
bool choose_sandbox(const CheckOptions& options, Purpose purpose);

}  // namespace settle::judge
