#include "os/signals.hpp"

#include <thread>

#include "os/streams.hpp"
#include "os/windows/handle.hpp"

namespace settle::os {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<int> holds = 0;

[[noreturn]] void end_program_in(double seconds) {
  constexpr double kGraceSeconds = 0.7;
  Sleep(static_cast<DWORD>(1000 * std::min(seconds + kGraceSeconds, 4e6)));
  while (holds != 0) Sleep(500);
  write_all(Stream::kErrors, interrupted ? kCancelledMessage : kOutOfTimeMessage);
  ExitProcess(3);
}

/// Windows calls it on a thread of its own.
BOOL WINAPI on_control(DWORD /*event*/) {
  if (interrupted.exchange(true)) return FALSE;
  end_program_in(0);
}

}  // namespace

const std::atomic<bool>& interrupt_flag() { return interrupted; }

void catch_interrupts() { SetConsoleCtrlHandler(on_control, TRUE); }

void end_program_after(double seconds) { std::thread(end_program_in, seconds).detach(); }

Uninterrupted::Uninterrupted() { ++holds; }
Uninterrupted::~Uninterrupted() { --holds; }

/// Here a closed pipe and a full disk are failed writes already.
void ignore_write_signals() {}

}  // namespace settle::os
