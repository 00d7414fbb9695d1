// What the judge asks of Linux about processes.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>

namespace settle::os {

std::uint64_t resident_bytes_of_group(pid_t group);
std::uint64_t own_peak_bytes();
/// Such as "SIGSEGV (a bad memory access)".
std::string describe_signal(int signal);

}  // namespace settle::os
