#include "os/signals.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "os/posix/descriptor.hpp"

namespace settle::os {
namespace {

constexpr double kGraceSeconds = 0.7;

std::atomic<bool> interrupted = false;
std::atomic<int> holds = 0;

void set_alarm(double seconds) {
  struct sigaction action {};
  action.sa_flags = SA_RESTART;
  action.sa_handler = [](int /*signal*/) {
    if (holds != 0) return;
    write_all(STDERR_FILENO, interrupted ? kCancelledMessage : kOutOfTimeMessage);
    _exit(3);
  };
  sigaction(SIGALRM, &action, nullptr);
  const auto microseconds = static_cast<std::int64_t>(std::min(seconds, 1e8) * 1e6);
  const itimerval timer{{0, 500'000},
                        {static_cast<time_t>(microseconds / 1'000'000),
                         static_cast<suseconds_t>(microseconds % 1'000'000)}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

}  // namespace

const std::atomic<bool>& interrupt_flag() { return interrupted; }

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) {
    if (!interrupted.exchange(true)) set_alarm(kGraceSeconds);
  };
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
