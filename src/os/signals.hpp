// How the command-line program treats Ctrl-C and its time limit. The library never changes how
// signals are handled.
//
// A search stops itself when it sees `interrupt_flag` or its deadline. Some steps cannot look, such
// as one long multiplication. So there is a backstop, which ends the program a moment later.
#pragma once

#include <atomic>

namespace settle::os {

/// How long the program has to stop by itself before the backstop ends it.
inline constexpr double kGraceSeconds = 0.7;

// The backstop ends the program with this status and one of these messages.
inline constexpr int kBackstopStatus = 3;
inline constexpr const char* kCancelledMessage = "settle: the command was cancelled\n";
inline constexpr const char* kOutOfTimeMessage =
    "settle: the command ran out of time\n  help: allow more with --timeout SECONDS\n";

/// From now on, Ctrl-C and requests to terminate set `interrupt_flag` and start the backstop.
void catch_interrupts();
const std::atomic<bool>& interrupt_flag();

/// Starts the backstop when `seconds` have passed.
void end_program_after(double seconds);

/// While one of these exists, the backstop waits. That keeps a file or an answer from being left
/// half written.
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
