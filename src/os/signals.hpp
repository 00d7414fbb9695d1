// How a program, as opposed to the library, treats signals.
#pragma once

#include <atomic>

namespace settle::os {

inline constexpr const char* kCancelledMessage = "settle: the command was cancelled\n";
inline constexpr const char* kOutOfTimeMessage =
    "settle: the command ran out of time\n  help: allow more with --timeout SECONDS\n";

/// From now on, Ctrl-C and requests to terminate set `interrupt_flag` instead of ending the
/// program. If the program is still running 0.7 s later, as inside one long multiplication, it ends
/// with status 3.
void catch_interrupts();
const std::atomic<bool>& interrupt_flag();

/// The same backstop for a time limit: the program ends with status 3 if it is still running 0.7 s
/// after `seconds`.
void end_program_after(double seconds);

/// Holds the backstop off, while a file is being replaced or an answer printed.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

/// Turns a closed pipe and a full quota into failed writes, which can be reported like any other.
void ignore_write_signals();

}  // namespace settle::os
