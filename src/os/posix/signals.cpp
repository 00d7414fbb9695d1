// Interrupts and the backstop on POSIX systems, where the backstop is SIGALRM.
#include "os/signals.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdint>

#include "os/posix/descriptor.hpp"

namespace settle::os {
namespace {

std::atomic<bool> interrupted = false;
/// The number of Uninterrupted objects that exist.
std::atomic<int> holds = 0;

void on_alarm(int /*signal*/) {
  if (holds != 0) return;
  write_all(STDERR_FILENO, interrupted ? kCancelledMessage : kOutOfTimeMessage);
  _exit(kBackstopStatus);
}

timeval as_timeval(double seconds) {
  constexpr std::int64_t kMicrosecondsPerSecond = 1'000'000;
  // This is about three years, and fits in every system's time_t.
  constexpr double kMostSeconds = 1e8;
  const auto microseconds =
      static_cast<std::int64_t>(std::min(seconds, kMostSeconds) * kMicrosecondsPerSecond);
  return {.tv_sec = static_cast<time_t>(microseconds / kMicrosecondsPerSecond),
          .tv_usec = static_cast<suseconds_t>(microseconds % kMicrosecondsPerSecond)};
}

void set_alarm(double seconds) {
  struct sigaction action {};
  action.sa_flags = SA_RESTART;
  action.sa_handler = on_alarm;
  sigaction(SIGALRM, &action, nullptr);

  // The alarm repeats, in case it finds the backstop held off.
  constexpr double kRetrySeconds = 0.5;
  const itimerval timer{.it_interval = as_timeval(kRetrySeconds), .it_value = as_timeval(seconds)};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void on_interrupt(int /*signal*/) {
  const bool was_interrupted = interrupted.exchange(true);
  if (!was_interrupted) set_alarm(kGraceSeconds);
}

}  // namespace

const std::atomic<bool>& interrupt_flag() { return interrupted; }

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = on_interrupt;
  // The handler runs only once, so a second Ctrl-C ends the program at once.
  action.sa_flags = static_cast<int>(SA_RESETHAND);

  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(signal, &action, &before);
    // Under nohup, a hang-up must stay ignored.
    if (signal == SIGHUP && before.sa_handler == SIG_IGN) sigaction(signal, &before, nullptr);
  }
}

void end_program_after(double seconds) { set_alarm(seconds + kGraceSeconds); }

Uninterrupted::Uninterrupted() { ++holds; }
Uninterrupted::~Uninterrupted() { --holds; }

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace settle::os
