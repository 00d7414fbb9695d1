// Telling a broken machine from a broken submission.
#pragma once

#include "judge/programs/toolchain.hpp"
#include "settle/judge.hpp"

namespace settle::judge {

/// Builds and runs a program that is known to be right, just as a submission would be. If that
/// fails the machine is at fault, and this throws InputError so that no one gets a verdict for it.
void prove_toolchain(Language language, Toolchains& toolchains, const CheckOptions& options);

}  // namespace settle::judge
