// How a program, as opposed to the library, treats signals.
#pragma once

#include <atomic>

namespace settle::os {

/// From the first call on, Ctrl-C and requests to terminate set this flag instead of ending the program. A second one
/// ends it as usual.
const std::atomic<bool>& interrupt_flag();

/// Turns a closed pipe and a full quota into failed writes, which can be reported like any other.
void ignore_write_signals();

}  // namespace settle::os
