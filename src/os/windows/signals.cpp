// Interrupts and the backstop on Windows, where the backstop is a thread that sleeps.
#include "os/signals.hpp"

#include <algorithm>
#include <thread>

#include "os/streams.hpp"
#include "os/windows/handle.hpp"

namespace settle::os {
namespace {

std::atomic<bool> interrupted = false;
/// The number of Uninterrupted objects that exist.
std::atomic<int> holds = 0;

void sleep_for(double seconds) {
  // Sleep takes milliseconds in 32 bits, which is a little more than this.
  constexpr double kMostSeconds = 4e6;
  Sleep(static_cast<DWORD>(1000 * std::min(seconds, kMostSeconds)));
}

[[noreturn]] void end_program_in(double seconds) {
  constexpr double kRetrySeconds = 0.5;
  sleep_for(seconds + kGraceSeconds);
  while (holds != 0) sleep_for(kRetrySeconds);

  write_all(Stream::kErrors, interrupted ? kCancelledMessage : kOutOfTimeMessage);
  ExitProcess(kBackstopStatus);
}

/// Windows calls this on a new thread for each Ctrl-C. Returning FALSE lets the second one end the
/// program at once.
BOOL WINAPI on_control(DWORD /*event*/) {
  const bool was_interrupted = interrupted.exchange(true);
  if (was_interrupted) return FALSE;
  end_program_in(0);
}

}  // namespace

const std::atomic<bool>& interrupt_flag() { return interrupted; }

void catch_interrupts() { SetConsoleCtrlHandler(on_control, TRUE); }

void end_program_after(double seconds) { std::thread(end_program_in, seconds).detach(); }

Uninterrupted::Uninterrupted() { ++holds; }
Uninterrupted::~Uninterrupted() { --holds; }

/// On Windows, a closed pipe and a full disk already make a write fail.
void ignore_write_signals() {}

}  // namespace settle::os
