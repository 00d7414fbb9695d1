#pragma once

#include <cstddef>
#include <string>

#include "settle/judge.hpp"

namespace settle::judge {

/// Runs the command once in a process group of its own, and ends that group before it returns. Output past
/// `most_output` bytes is a wrong answer; otherwise a run that keeps its limits and exits with 0 is accepted, and the
/// caller compares its output. Throws InputError if it cannot start, and SearchStopped if cancelled.
Outcome run_process(const CheckOptions& options, const std::string& input, std::size_t most_output);

}  // namespace settle::judge
